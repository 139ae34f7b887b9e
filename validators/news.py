"""What happened in a turn, as the rules tell it to a country or to everyone."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from validators.rulings import Ruling
from validators.text import Audience, Text, _, joined
from validators.unchanging import unchanging


class Topic(StrEnum):
    """In the order in which news is listed. The values are stored."""

    WAR = "war"
    BORDER = "border"
    DROPPED = "dropped"
    RULING = "ruling"
    TREATY = "treaty"
    ELECTION = "election"
    DELIVERY = "delivery"
    WORK = "work"
    ANNOUNCEMENT = "announcement"


TITLES = {
    Topic.WAR: _("Wars"),
    Topic.BORDER: _("Borders"),
    Topic.DROPPED: _("Orders that had no effect"),
    Topic.RULING: _("The GM's rulings"),
    Topic.TREATY: _("Treaties"),
    Topic.ELECTION: _("Elections"),
    Topic.DELIVERY: _("Deliveries"),
    Topic.WORK: _("Finished work"),
    Topic.ANNOUNCEMENT: _("Announcements"),
}
WAR_TOPICS = (Topic.WAR, Topic.BORDER)


@unchanging
class News:
    """One or two whole sentences. A public item names its countries, and is alike for each."""

    topic: Topic
    text: Text
    audience: Audience = Audience.COUNTRY
    sealed: bool = False  # until the turn closes, it could give orders away
    elsewhere: bool = False  # about those with no report of their own: for the chronicle alone

    def unsealed(self) -> "News":
        return replace(self, sealed=False) if self.sealed else self

    def is_seen_by(self, viewer: Audience) -> bool:
        return self.audience.includes(viewer) and (viewer is Audience.GM or not self.sealed)


def at_close(topic: Topic, text: Text, public: bool = False) -> News:
    """News that follows from orders. Players read it once the turn is closed."""
    return News(topic, text, Audience.ALL if public else Audience.COUNTRY, sealed=True)


def at_once(topic: Topic, text: Text, public: bool = False) -> News:
    """News that follows from rulings alone. Its country reads it while the turn is still open."""
    return News(topic, text, Audience.ALL if public else Audience.COUNTRY)


def of_ruling(ruling: Ruling, what: Text) -> News:
    """A secret reason is left out, so that the ruling reads as one that has none."""
    text = joined([what, "."], "")
    if ruling.last_turn is None:
        text = _("{what}, until withdrawn.", what=what)
    elif ruling.last_turn > ruling.first_turn:
        text = _("{what}, up to turn {turn}.", what=what, turn=str(ruling.last_turn))
    if ruling.reason and not ruling.secret:
        text = _("{ruling} Reason: {reason}", ruling=text, reason=ruling.reason)
    return at_once(Topic.RULING, text)


def in_order(news: Iterable[News]) -> list[News]:
    topics = list(Topic)
    return sorted(news, key=lambda each: topics.index(each.topic))


def own_news(news: Iterable[News]) -> list[News]:
    """What happened to the country, as far as it may know. It knows what it announced."""
    told = (each for each in news if each.is_seen_by(Audience.COUNTRY) and not each.elsewhere)
    return in_order(each for each in told if each.topic is not Topic.ANNOUNCEMENT)
