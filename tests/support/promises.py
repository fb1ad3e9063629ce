"""What must hold of a table after anything that anybody does, in whatever order."""

from collections import Counter
from dataclasses import dataclass

from overbear_bridge.d35e.writes import status_of
from overbear_bridge.exchanges.replay import replay
from overbear_rules.api import strikers_of

WHAT_A_SHEET_DID = ("missed", "hit")


@dataclass
class Glimpse:
    """How the exchanges stand."""

    exchanges: dict
    results: dict
    hit_points: dict


class Promises:
    def __init__(self, t):
        self.t, self.read = t, {}
        self.now = Glimpse({}, {}, {})
        self.exercised = Counter()
        """How often each promise had something to hold."""

    def glimpse(self):
        """Only what the journal now holds differently is read and played again."""
        exchanges, results = dict(self.now.exchanges), dict(self.now.results)
        for listed in self.t.journal.exchanges_after("world", 0):
            (body,) = self.t.journal.exchanges("world", [listed.id])
            if body not in self.read:
                exchange = self.t.table.history.get(listed.id)
                self.read[body] = exchange, replay(self.t.rulebook, exchange)
            exchange, result = self.read[body]
            exchanges[exchange.id] = exchange
            if exchange.digest:
                results[exchange.id] = result
        return Glimpse(exchanges, results, {name: self.t.hp(name) for name in self.t.tokens})

    def hold_after(self, deed):
        before, self.now = self.now, self.glimpse()
        assert not [topic for topic in self.t.notices if topic.startswith("fault")]
        self.later_play_neither_grants_an_attack_nor_takes_one_away(deed, before)
        self.no_answer_is_lost_or_used_twice(deed, before)
        self.no_prompt_vanishes_unexplained(deed, before)
        self.no_player_changes_a_fallen_die(deed, before)
        self.no_stale_dialog_overrides(deed, before)
        self.the_numbers_add_up(deed, before)
        self.nothing_is_undone_unseen(deed, before)
        self.nothing_outlives_its_cause()
        self.t.notices = {topic: n for topic, n in self.t.notices.items() if not n["brief"]}

    def later_play_neither_grants_an_attack_nor_takes_one_away(self, deed, before):
        if deed.kind not in ("play", "reload"):
            return
        for id, was in before.exchanges.items():
            if was.state == "waiting" and (offered := _aoos_offered(before.results[id])):
                assert _aoos_offered(self.now.results[id]) == offered
                self.exercised["later play"] += 1

    def no_answer_is_lost_or_used_twice(self, deed, before):
        for id, was in before.exchanges.items():
            kept = self.now.exchanges[id].inputs.given
            assert all(kept[key] == said for key, said in was.inputs.given.items())
            if id in before.results and was.is_open:
                self._each_answer_in_line_is_used_or_told_of(before.results[id], id)
        for result in self.now.results.values():
            taken = Counter(entry.key for entry in result.entries if entry.question)
            assert set(taken.values()) <= {1}

        request = deed.request
        if (
            request.get("kind") == "answer"
            and not deed.reply["refusal"]
            and "=" not in request["answer"]
            and request["answer"] not in WHAT_A_SHEET_DID
        ):
            id, _, key = request["question"].partition(":")
            if id in self.now.exchanges:
                assert self.now.exchanges[id].inputs.given[key].answer == request["answer"]
                assert self.t.ask(request, deed.by)["refusal"] == "That has already been answered."
                self.exercised["answers"] += 1

    def _each_answer_in_line_is_used_or_told_of(self, earlier, id):
        exchange, result = self.now.exchanges[id], self.now.results.get(id)
        for foe in earlier.in_line:
            goes_on = exchange.is_open or exchange.state == "done"
            is_used = goes_on and result and foe in {*result.in_line, *strikers_of(result)}
            stopped_by_its_owner = not self.t.tokens.get(foe, {}).get("owners")
            is_told = f"let-down:{foe}" in self.t.notices or exchange.needs_approval
            assert is_used or is_told or stopped_by_its_owner
            self.exercised["answers in line"] += 1

    def no_prompt_vanishes_unexplained(self, deed, before):
        for id, was in before.exchanges.items() if deed.kind in ("correction", "control") else ():
            exchange = self.now.exchanges[id]
            if was.state != "waiting" or exchange.state == "unapproved":
                continue
            still = _asked(self.now.results[id]) if exchange.is_open else {}
            for key, question in _asked(before.results[id]).items():
                who, said = question.who.id, exchange.inputs.given | exchange.inputs.overrides
                is_served = key in said or who in {q.who.id for q in still.values()}
                if self.t.tokens.get(who, {}).get("owners") and question.topic == "aoo":
                    assert is_served or f"let-down:{who}" in self.t.notices
                    self.exercised["let down"] += not is_served

    def no_stale_dialog_overrides(self, deed, before):
        if deed.saw:
            found = before.exchanges[deed.saw.id]
            if (found.digest, found.state) != (deed.saw.digest, deed.saw.state):
                assert deed.reply["refusal"]
                self.exercised["stale overrides"] += 1

    def the_numbers_add_up(self, deed, before):
        for name, hp in self.now.hit_points.items():
            creature = self.t.creature(name)
            aoos = [mark for mark in creature.marks if mark.kind == "aoo"]
            has_reflexes = "combat reflexes" in creature.stats.feats
            assert len(aoos) <= 1 + has_reflexes * max(0, (creature.stats.dexterity - 10) // 2)
            if deed.kind != "correction" and hp != before.hit_points.get(name, hp):
                assert (hp < 0) == bool({"dying", "dead"} & set(self.t.conditions(name)))
                self.exercised["wounds"] += 1

    def no_player_changes_a_fallen_die(self, deed, before):
        for id, earlier in before.results.items() if deed.by != "gm" else ():
            fallen = _rolls(earlier)
            assert _rolls(self.now.results[id])[: len(fallen)] == fallen
            if fallen:
                is_undone = self.now.exchanges[id].state == "undone"
                assert is_undone == (before.exchanges[id].state == "undone")
                self.exercised["fallen dice"] += 1
                self.exercised["second thoughts"] += deed.request.get("exchange") == id

    def nothing_is_undone_unseen(self, deed, before):
        """Going back in the tracker may take back the mere passing of a turn, and a key press may
        make one move of a journey that has had no card."""
        undone = {
            id
            for id, exchange in self.now.exchanges.items()
            if exchange.state == "undone" and exchange.act.actor
            if id in before.exchanges and before.exchanges[id].state != "undone"
            if deed.kind != "key press" or id in self.t.cards
        } - {deed.request.get("exchange")}
        assert len(undone) <= deed.listed
        self.exercised["undone with others"] += bool(undone)
        self.exercised["stale dialogs"] += "nothing was done" in (deed.reply.get("refusal") or "")

    def nothing_outlives_its_cause(self):
        t, world = self.t, self.t.table.world
        for name, token in t.tokens.items():
            creature = t.creature(name)
            status = status_of(t.rulebook, creature, world.settings.rulings)
            assert token["statuses"] == ([status.id] if status else [])
            assert all(partner in t.tokens for partner in creature.partners)
            assert creature.holds or "pinned" not in t.conditions(name)
            if (token["x"] % 100, token["y"] % 100) != (0, 0):
                is_shared = any(t.at(other) == t.at(name) for other in t.tokens if other != name)
                unjudged = (e for e in t.table.history.open if e.outset and e.outset.position)
                assert is_shared or any(
                    name == e.act.actor or t.at(name) == e.outset.position.at for e in unjudged
                )
                self.exercised["offsets"] += 1
        for user in ("gm", "alice", "bob"):
            for topic, panel in t.panels(user).items():
                kind, _, name = topic.partition(":")
                assert not name or name in t.tokens
                if topic == "turn":
                    assert t.creature(t.combat["turn"]).holds
                    assert t.combat["turn"].title() in panel["title"]
                if kind == "asked":
                    assert f"plea:{name}" in t.panels()
                self.exercised["panels"] += 1
        assert bool(t.prompts()) == bool(t.table.history.open)


def _asked(result):
    return {key: question for wait in result.waits for key, question in wait.questions.items()}


def _aoos_offered(result):
    return {key: [o.id for o in q.options] for key, q in _asked(result).items() if q.topic == "aoo"}


def _rolls(result):
    return [(roll.key, roll.dice, roll.total) for entry in result.entries for roll in entry.rolls]
