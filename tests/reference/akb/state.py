"""What lies on the table for all to use, and what belongs to the player in one seat."""

from collections import Counter
from dataclasses import dataclass

from cards.akb.effects.tree import Brought
from cards.effects.tree import walk
from tests.reference.akb.bounds import check
from tests.reference.akb.decks import Deck, copies_of, key
from tests.reference.akb.person import Person, Role

MEMBER_DECK, TRAINEE_DECK, EVENT_DECK, JOB_DECK, DICE, STRATEGY = range(6)
FACE_UP, ELECTION_TIE, SPOTLIGHT_TIE, INJURY_DIE, EFFECT_ROLL = range(5)


class TargetReached(Exception):
    """Stops the game at once, wherever it stands."""


class Table:
    def __init__(self, pack, players, seed, game):
        def in_this_game(faces):
            return [face for face in faces if face.players in (None, len(players))]

        events, jobs = in_this_game(pack.events), in_this_game(pack.jobs)
        self.pack = pack
        self.rules = pack.rules
        self.turn = 0
        texts = (*(event.effect for event in pack.events), *pack.standing_triggers)
        self.reads_sums = any(isinstance(node, Brought) for node in walk(texts))
        self.sources = [key(0, seed, game, source) for source in range(6)]
        self.members = Deck(self.sources[MEMBER_DECK], copies_of("members", pack.members))
        self.trainees = Deck(self.sources[TRAINEE_DECK], copies_of("trainees", pack.trainees))
        self.events = Deck(self.sources[EVENT_DECK], copies_of("events", events))
        self.jobs = Deck(self.sources[JOB_DECK], copies_of("jobs", jobs))
        self.seats = [Seat(self, number, player) for number, player in enumerate(players)]
        self.from_the_lead = list(self.seats)

        self.event = None  # resolving, or about to
        self.middle = []  # a duel's jobs that are drawn and not yet settled
        self.jobs_must_wait = False  # for one draft after all the turn's events
        self.target_must_wait = False  # at set-up, and until both singles are settled
        self.steps = 0  # in this turn
        self.trigger_depth = 0
        self.events_begun = 0

    @property
    def is_duel(self):
        return len(self.seats) == 2

    @property
    def target_reached(self):
        return any(seat.influence >= self.rules.target for seat in self.seats)

    @property
    def turns_since_winter(self):
        return (self.turn - 1) % self.rules.turns_per_year

    @property
    def last_turn_of_year(self):
        return self.year_end_after(self.turn_begun)

    @property
    def turn_begun(self):
        """Set-up is part of turn 1."""
        return max(self.turn, 1)

    @property
    def is_election_turn(self):
        since_first = self.turn - self.rules.first_election
        return since_first >= 0 and since_first % self.rules.election_every == 0

    def year_end_after(self, turn):
        return turn + (1 - turn) % self.rules.turns_per_year

    def deck(self, name):
        return [self.members, self.trainees, self.events, self.jobs][name]


@dataclass
class Tally:
    injuries: int = 0
    retirements: int = 0
    graduations: int = 0
    jobs_done: int = 0
    jobs_failed: int = 0
    jobs_declined: int = 0
    singles_done: int = 0
    decisions: int = 0


@dataclass
class Happening:
    moment: object  # or a flow of influence
    person: Person | None
    turn: int
    event: int  # how many had begun
    size: int = 1


class Seat:
    def __init__(self, table, number, player):
        self.table = table
        self.rules = table.rules
        self.number = number
        self.player = player
        self.tally = Tally()
        cards = table.members.waiting + table.trainees.waiting
        self.person_on = {card: Person(card) for card in cards}

        self.influence = self.peak_influence = self.floored(self.rules.starting_influence)
        self.levels = set()  # reached at some clean-up
        self.people = []  # in play, in order of joining
        self.graduates = []
        self.vacancies = 0

        self.hand = []  # in the order drawn
        self.plan = []  # the same cards, in the order fixed
        self.events_left = 0  # in this turn
        self.face_up = set()
        self.lasting_rules = []  # oldest first

        self.counters = Counter()
        self.history = []  # of `Happening`s
        self.change = None  # the gain or loss that is about to happen
        self.last_count = None  # of those whom an effect assigned

        self.work = None  # the job or single being drawn or settled
        self.team = []
        self.start_counting()

    def start_counting(self):
        """Starts the counts that go by the turn."""
        self.questions = 0
        self.rolls = Counter()

    @property
    def turn(self):
        return self.table.turn

    @property
    def opponent(self):
        return self.table.seats[1 - self.number] if self.table.is_duel else None

    @property
    def members(self):
        return [person for person in self.people if person.is_member]

    @property
    def trainees(self):
        return [person for person in self.people if person.role is Role.TRAINEE]

    def in_order_of_joining(self, people):
        return [person for person in self.people if person in people]

    def is_available(self, person, placements=0):
        """`placements` are those of a draft, which are not yet assignments."""
        if person.role in (Role.GONE, Role.AWAY) or person.sits_out:
            return False
        if person.may_take_part:
            return True
        if person.injured:
            return False
        if any(self.turn in turns for turns in person.benched):
            return False
        if person.role is Role.TRAINEE:
            return person.assignments + placements < self.rules.trainee_assignments
        if person.role is Role.GUEST:
            return person.assignments + placements == 0
        return True

    def close_work(self):
        self.work, self.team = None, []
        for person in self.people:
            person.sits_out = person.may_take_part = False

    def record(self, moment, person=None, size=1):
        turn, event = self.table.turn_begun, self.table.events_begun
        self.history.append(Happening(moment, person, turn, event, size))

    def floored(self, influence):
        floor = self.rules.influence_floor
        return influence if floor is None else max(influence, floor)

    def capped(self, popularity):
        cap = self.rules.popularity_cap
        return max(0, popularity if cap is None else min(popularity, cap))

    def set_influence(self, influence):
        self.influence = check("VALUE", self.floored(influence))
        self.peak_influence = max(self.peak_influence, self.influence)
        is_tested = self.rules.win_check == "immediate" and not self.table.target_must_wait
        if is_tested and self.table.target_reached:
            raise TargetReached

    def set_popularity(self, person, popularity):
        if person.in_play:
            person.popularity = check("VALUE", self.capped(popularity))

    def set_fatigue(self, person, fatigue):
        if person.is_member:
            person.fatigue = check("VALUE", max(0, fatigue))

    def dice_key(self, purpose, *parts):
        return key(self.table.sources[DICE], purpose, self.turn, self.number, *parts)

    def next_question(self):
        """Counts a question to the player, and gives its key."""
        question = key(self.table.sources[STRATEGY], self.number, self.turn, self.questions)
        self.questions += 1
        self.tally.decisions += 1
        return question

    def ask_for_order(self, candidates):
        if len(candidates) < 2:
            return list(candidates)
        return self.player.order(self.next_question(), candidates)

    def ask_for_team(self, limit):
        available = [person for person in self.people if self.is_available(person)]
        if not available:
            return []
        return self.in_order_of_joining(self.player.team(self.next_question(), available, limit))

    def ask_for_one(self, options):
        if len(options) == 1:
            return options[0]
        return self.player.one(self.next_question(), options)

    def ask_for_some(self, options, count):
        """Picked one at a time, and given back in the order of the options."""
        if count >= len(options):
            return list(options)
        passed_over = list(options)
        for _ in range(count):
            passed_over.remove(self.ask_for_one(passed_over))
        return [option for option in options if option not in passed_over]

    def ask_for_up_to(self, options, count):
        stop = object()
        passed_over = list(options)
        for _ in range(count):
            answer = self.ask_for_one([*passed_over, stop])
            if answer is stop:
                break
            passed_over.remove(answer)
        return [option for option in options if option not in passed_over]

    def ask_in_order(self, options, count, may_stop=False):
        stop, left, taken = object(), list(options), []
        while left and len(taken) < count:
            answer = self.ask_for_one([*left, stop] if may_stop else left)
            if answer is stop:
                break
            left.remove(answer)
            taken.append(answer)
        return taken
