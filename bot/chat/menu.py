"""The commands, as one list from which the help is written and every adapter builds its menu."""

from dataclasses import dataclass

from bot.core.rules import catalogue
from bot.people.translator import Language, translator_for


@dataclass(frozen=True, slots=True)
class Parameter:
    """A typed option. An adapter passes it on in the command's text as `name=value`, a bool as on or off."""

    name: str
    turkish: str
    kind: type[int] | type[bool] | type[str]
    choices: tuple[str, ...] = ()
    limits: tuple[int, int] | None = None
    required: bool = False

    def description(self, language: Language) -> str:
        return translator_for(language)(f"parameter-{self.name}")

    def label(self, choice: str, language: Language) -> str:
        return translator_for(language)(f"choice-{self.name}-{choice}")


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    turkish: str
    parameters: tuple[Parameter, ...] = ()
    in_groups: bool = True
    """Whether it belongs in a group's menu; it is answered anywhere."""
    in_private: bool = True
    also: tuple[str, ...] = ()
    """Other names that are registered with the platforms, which pass on no name that they do not know."""

    def name_in(self, language: Language) -> str:
        return self.turkish if language == "tr" else self.name

    def description(self, language: Language) -> str:
        return translator_for(language)(f"command-{self.name}")


def _parameter(rule: catalogue.Rule) -> Parameter:
    turkish = rule.turkish_option or rule.name_in("tr").replace(" ", "_")
    if rule.choices:
        return Parameter(rule.key, turkish, str, choices=tuple(map(str, rule.choices)))
    if rule.numbers:
        return Parameter(rule.key, turkish, int, limits=(min(rule.numbers), max(rule.numbers)))
    return Parameter(rule.key, turkish, bool)


GAME = _parameter(catalogue.GAME)
HOUSE_RULES = tuple(map(_parameter, catalogue.RULES))

MENU = (
    Entry("start", "başlat", HOUSE_RULES),
    Entry("rack", "ıstaka"),
    Entry("table", "masa"),
    Entry("join", "katıl", (Parameter("code", "kod", str),)),
    Entry("club", "kulüp"),
    Entry("daily", "günlük"),
    Entry("notify", "haber", in_private=False),
    Entry("leave", "ayrıl"),
    Entry("stop", "kapat", also=("bitir",)),
    Entry("settings", "ayarlar", HOUSE_RULES),
    Entry("language", "dil", (Parameter("language", "dil", str, choices=("tr", "en")),)),
    Entry("quiet", "sessiz", in_private=False),
    Entry("admin", "yönet", in_private=False),
    Entry("timezone", "saatdilimi", (Parameter("zone", "dilim", str),), in_private=False),
    Entry("tournament", "turnuva", (Parameter("plan", "plan", str),), in_private=False),
    Entry("stats", "istatistik", (GAME,)),
    Entry("season", "sezon", (GAME,), in_private=False),
    Entry("top", "sıralama", (GAME,), in_private=False),
    Entry("history", "geçmiş"),
    Entry("rules", "kurallar", (GAME,)),
    Entry("devices", "cihazlar", in_groups=False),
    Entry("forget", "unut", in_groups=False),
    Entry("help", "yardım"),
)


def tagline(language: Language) -> str:
    """The bot in one line, for `/okey` itself and the bot's profile."""
    return translator_for(language)("bot-tagline")


def introduction(language: Language) -> str:
    """The bot in a few lines, for an empty chat."""
    return translator_for(language)("bot-introduction")
