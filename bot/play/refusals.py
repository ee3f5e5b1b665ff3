"""Why an action may be refused before any table or game is asked."""

from enum import StrEnum


class Declined(StrEnum):
    ANONYMOUS = "anonymous"
    GROUPS_ONLY = "groups-only"
