"""Steps that ask a player to choose an option, or to pick stars."""

from cards import limits
from cards.showbiz.effects.terms import Selection, Trait
from simulator.chance import die
from simulator.jit import kernel
from simulator.jit.bits import bit, includes, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, SEATS, Node
from simulator.showbiz.effects import amounts, moving, running
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import add_option, ask, start_question
from simulator.showbiz.state import AgentState, Decision, Game, View

BRANCH_BITS = (limits.OPTIONS - 1).bit_length()
_VOTE_BITS = SEATS.bit_length()


@kernel
def ask_for_branch(game: Game, number: int, seat: int) -> int:
    """An option whose cost cannot be paid is left out, unless that would leave none."""
    agent = start_question(game, seat, Decision.CHOICE, False)
    agent.step = number
    list_options(game, agent, True)
    if agent.count == 0:
        list_options(game, agent, False)
    return int(agent.options[ask(game, agent)].record)


@kernel
def ask_in_secret(game: Game, number: int, stars: int) -> int:
    """Returns each star's branch, in BRANCH_BITS for each seat."""
    view, source, branches = game.public, game.public.stage.source, 0
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        if includes(stars, seat):
            source.picked = bit(seat) if view.box.nodes[number].term else source.picked
            branches |= ask_for_branch(game, number, seat) << BRANCH_BITS * seat
    return branches


@kernel
def choose(game: Game, number: int, seat: int, secret_branches: int) -> None:
    view, source = game.public, game.public.stage.source
    if view.box.nodes[number].operator:
        branch = secret_branches >> BRANCH_BITS * seat & bit(BRANCH_BITS) - 1
    else:
        branch = ask_for_branch(game, number, seat)
    block = block_of(view, view.box.nodes[number], branch)
    if view.box.nodes[block].kind != NodeKind.NOTHING:
        note(game, Entry.CHOSE, seat, branch, source.card)
    running.run_block(game, block, False)


@kernel
def list_options(game: Game, agent: AgentState, must_pay: bool) -> None:
    nodes = game.public.box.nodes
    number, branch = int(nodes[agent.step].body), 0
    while number != NO_NODE:
        option = nodes[number]
        if not (must_pay and option.term) or can_pay(game, nodes[option.body], agent.seat):
            add_option(agent, game.public.stage.source.card, NOBODY).record = branch
        number, branch = int(option.next), branch + 1


@kernel
def block_of(view: View, choice: Node, branch: int) -> int:
    """The steps of that option, or of the last if there are fewer."""
    option = view.box.nodes[choice.body]
    for _ in range(branch):
        if option.next != NO_NODE:
            option = view.box.nodes[option.next]
    return int(option.body)


@kernel
def can_pay(game: Game, cost: Node, seat: int) -> bool:
    view = game.public
    if cost.kind == NodeKind.MOVE:
        return moving.can_give_up(game, view.box.nodes[cost.body], seat)
    held = view.stars[seat].hand_size
    if cost.kind == NodeKind.CHANGE:
        is_points = cost.term == Trait.SCORE
        held = (
            view.stars[seat].points
            if is_points
            else amounts.trait_of(view, view.stage, seat, cost.term)
        )
    return held >= running.value(game, cost.second, seat)


@kernel
def pick(game: Game, number: int) -> None:
    view, stage, step = game.public, game.public.stage, game.public.box.nodes[number]
    stars, picked = running.find(game, step.first), 0
    if step.operator == Selection.ALL:
        stage.source.picked = stars
        return
    count = min(running.value(game, step.second, NOBODY), size_of(stars))
    picker = running.first_of(view, running.find(game, step.body))
    for _ in range(0 if picker == NOBODY else count):
        agent = list_stars(game, number, picker, stars & ~picked)
        is_random = step.operator == Selection.RANDOM
        chosen = die(amounts.chance_key(stage), agent.count) - 1 if is_random else ask(game, agent)
        picked |= bit(agent.options[chosen].star)
    stage.source.picked = picked


@kernel
def list_stars(game: Game, number: int, seat: int, stars: int) -> AgentState:
    view, agent = game.public, start_question(game, seat, Decision.PICK_STAR, False)
    agent.step = number
    for places in range(view.players):
        if includes(stars, teams.in_turn_order(view, places)):
            add_option(agent, NO_CARD, teams.in_turn_order(view, places))
    return agent


@kernel
def vote(game: Game, number: int) -> None:
    """The votes are kept off the stage, in _VOTE_BITS for each seat, so that they are secret."""
    view, step = game.public, game.public.box.nodes[number]
    voters, stars = running.find(game, step.second), running.find(game, step.first)
    votes, most, picked = 0, 0, 0
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        candidates = stars & ~bit(seat) if step.operator else stars
        if includes(voters, seat) and candidates:
            agent = list_stars(game, number, seat, candidates)
            star = int(agent.options[ask(game, agent)].star)
            note(game, Entry.VOTED, seat, star, 0)
            votes += bit(_VOTE_BITS * star)
            count = votes >> _VOTE_BITS * star & bit(_VOTE_BITS) - 1
            if count >= most:
                most, picked = count, bit(star) | (picked if count == most else 0)
    view.stage.source.picked = picked
