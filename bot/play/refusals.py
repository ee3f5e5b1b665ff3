"""Why an action may be refused before any table or game is asked."""

from enum import StrEnum


class Declined(StrEnum):
    ANONYMOUS = "anonymous"
    GROUPS_ONLY = "groups-only"
    NOT_IN_CLUB = "not-in-club"
    NOBODY_TO_CALL = "nobody-to-call"
    REGULAR_ELSEWHERE = "regular-elsewhere"
    REGULAR_PLAYING = "regular-playing"
    GUEST_AT_TABLE = "guest-at-table"
    SHARED_A_MATCH = "shared-a-match"
    NO_TABLE_HERE = "no-table-here"
    CODE_WANTED = "code-wanted"
    INVITATION_ONLY = "invitation-only"
    ON_THE_PAGE_ONLY = "on-the-page-only"
    NAME_BLANK = "name-blank"
    NAME_FIXED = "name-fixed"
    NAME_FROM_PLATFORM = "name-from-platform"
    FORGET_IN_CHAT = "forget-in-chat"
    NO_MATCH = "no-match"
    NO_PROFILE = "no-profile"
    NO_REPLAY = "no-replay"
    REACTION_TOO_SOON = "reaction-too-soon"
    ADMINS_ONLY = "admins-only"
    HOST_OR_ADMIN = "host-or-admin"
    RULES_PINNED = "rules-pinned"
