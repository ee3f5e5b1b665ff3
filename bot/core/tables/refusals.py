"""Why a table may refuse something that the game's rules would allow."""

from enum import StrEnum


class Denied(StrEnum):
    NO_TABLE = "no-table"
    STALE = "stale"
    TIME_RAN_OUT = "time-ran-out"
    PARKED = "parked"

    NOT_SEATED = "not-seated"
    ALREADY_SEATED = "already-seated"
    SEATED_ELSEWHERE = "seated-elsewhere"
    TABLE_FULL = "table-full"
    SIDE_FULL = "side-full"
    ALREADY_STARTED = "already-started"
    NO_LATECOMERS = "no-latecomers"
    SIT_NEXT_HAND = "sit-next-hand"
    QUEUE_FULL = "queue-full"
    TOO_MANY_WATCHERS = "too-many-watchers"

    BARRED = "barred"
    KEPT_ELSEWHERE = "kept-elsewhere"
    REMOVED = "removed"
    NO_GUESTS = "no-guests"
    NOT_IN_GROUP = "not-in-group"
    REMATCH_LAPSED = "rematch-lapsed"
    GROUP_FULL = "group-full"
    ALL_BUSY = "all-busy"
    TOO_MANY_LOBBIES = "too-many-lobbies"

    HOST_ONLY = "host-only"
    TOO_FEW_SEATS = "too-few-seats"
    CANNOT_STOP = "cannot-stop"
    NO_VOTE = "no-vote"
    NOT_A_VOTER = "not-a-voter"
    TOO_FEW_VOTERS = "too-few-voters"
    ONE_VOTE_A_HAND = "one-vote-a-hand"
    NOT_OVERDUE = "not-overdue"
    TALK_TOO_FAST = "talk-too-fast"
