"""Wordings for the clauses in which something happens."""

from dataclasses import replace

from cards.akb.effects import tree, vocabulary
from cards.akb.effects.printed.amounts import INFLUENCE
from cards.akb.effects.printed.clauses import (
    UNSAID,
    Act,
    Cap,
    CardChange,
    DrawLikewise,
    During,
    Instead,
    Keep,
    Manner,
    Mark,
    Steps,
)
from cards.akb.effects.printed.people import (
    CHOOSES,
    HELD,
    JOINS_IN,
    UNIT,
    in_chinese,
    includes,
    reads,
    words,
)
from cards.akb.effects.terms import Command, Deck, Figure, Selection, Span, Trait, Verb
from cards.akb.effects.tree import Amount, Who
from cards.effects.printed.numbers import AND, HEADS
from cards.effects.tree import Operator

Change = tuple[Operator, Amount]
Traits = tuple[Trait, ...]

ALIKE = "(各自?|都|均|分别|全部)?"
AT_ONCE = "(立即|立刻|直接|额外|再|也|须|必须)?"
CARDS = f"({HEADS}|张|项|件)?"
CANNOT = "(不能|不可|不得|无法)"
_BENCHED = f"(休息|休养|停工|暂停活动|{CANNOT}再?(被?指派|{JOINS_IN}(任何)?活动)(任何(活动|行动))?)"

words("gains", {r"获得|得到|增加|提升|提高|叠加|加|放置|\+": Operator.ADD})
words("gains", {"失去|扣除|扣|减少|降低|移除|损失|消除|去除|减|-": Operator.SUBTRACT})
words("sign", {r"\+|加|增加|提升|提高|上升": Operator.ADD})
words("sign", {"-|减|减少|降低|下降|扣除|扣": Operator.SUBTRACT})
words("sign", {r"\*|x|乘以?": Operator.MULTIPLY, "=|变为|变成|设为|改为": Operator.SET})
words("change", {"翻倍|加倍": (Operator.MULTIPLY, 2), "减半": (Operator.DIVIDE, 2)})
words("change", {"清零|归零|清空|降[为至到][0零]": (Operator.SET, 0)})
words("manner", {"永久性?地?": Manner.FOR_GOOD, "视为|视作": Manner.AS_IF})


@reads("change", f"<sign><quantity>({UNIT}|人)", "<sign><measure>")
def _change(sign: Operator, amount: Amount) -> Change:
    return sign, amount


# Influence


@reads("action", f"(你的|玩家的)?{INFLUENCE}{AT_ONCE}<change>")
def _influence(change: Change) -> Steps:
    return Steps((tree.ChangeInfluence(*change),))


@reads("action", f"<gains><quantity>点?的?{INFLUENCE}")
def _gain_influence(sign: Operator, amount: Amount) -> Steps:
    return _influence((sign, amount))


words("action", {f"失去(所有|全部)的?{INFLUENCE}": _influence((Operator.SET, 0))})


@reads("action", f"(按照?|根据)<measure>,?<gains>(等量的?)?{INFLUENCE}")
def _influence_by(amount: Amount, sign: Operator) -> Steps:
    return _influence((sign, amount))


@reads("clauses", "双方(玩家)?(各自?|都|均)<action>")
def _both_players(action: object) -> tuple[Steps] | None:
    match action:
        case Steps((tree.ChangeInfluence(_, int()) | tree.Draw(_, int()),) as steps):
            return (Steps((*steps, tree.Opponent(steps))),)
    return None


@reads("action", f"(支付|花费|消耗)<quantity>点?{INFLUENCE}")
def _pay(amount: Amount) -> Steps:
    return Steps((tree.Pay(amount),))


@reads("action", "改为<action>")
def _instead(action: object) -> Instead | None:
    is_plain = isinstance(action, Steps) and not isinstance(action.steps[0], tree.Pick | tree.Pay)
    return Instead(action) if is_plain else None


@reads("action", r"改为(\+|获得)<number>点?")
def _another_gain(amount: Amount) -> Instead:
    return Instead(None, (Operator.ADD, amount))


@reads("action", "改为(-|失去|扣除)<number>点?")
def _another_loss(amount: Amount) -> Instead:
    return Instead(None, (Operator.SUBTRACT, amount))


@reads("aside", r"(至多|最多|上限为?|不超过)各?\+?<number>[点级层]?")
def _cap(most: Amount) -> Cap:
    return Cap(most)


# Cards

words("deck", {"新?成员[卡牌]?": Deck.MEMBERS, "研究生[卡牌]?": Deck.TRAINEES})
words("deck", {"外务[卡牌]?": Deck.JOBS, "事件[卡牌]?": Deck.EVENTS})


@reads("draw", f"(抽取?|招募)<quantity>{CARDS}<deck>")
def _draw(count: Amount, deck: Deck) -> tree.Draw:
    return tree.Draw(deck, count)


@reads("draw", f"获得<number>({HEADS}|张)研究生卡?")
def _gain_trainees(count: Amount) -> tree.Draw:
    return tree.Draw(Deck.TRAINEES, count)


@reads("draw", f"(翻开|结算|抽取?并结算)<quantity>{CARDS}外务[卡牌]?")
def _draw_jobs(count: Amount) -> tree.Draw:
    return tree.Draw(Deck.JOBS, count)


@reads("draw", f"从<deck>牌?堆顶?中?抽取?<quantity>{CARDS}[卡牌]?<deck?>")
def _draw_from(deck: Deck, count: Amount, named_again: Deck | None) -> tree.Draw | None:
    return tree.Draw(deck, count) if named_again in (None, deck) else None


@reads("draw", "抽取?成员卡?,?直[到至]((在役)?成员(人?数)?)?(达到|有|满)?<number>[名人]")
def _draw_up_to(size: Amount) -> tree.Draw:
    return tree.Draw(Deck.MEMBERS, tree.Arithmetic(Operator.SUBTRACT, size, tree.Count(Who())))


reads("action", f"抽<number>{HEADS}")(lambda count: DrawLikewise(count, of_people=True))
reads("action", "抽<number>张")(lambda count: DrawLikewise(count, of_people=False))


@reads("action", "<draw>", "<draw>,?并?(加入(你的)?团队|(依次|立即)?结算)")
def _drawing(draw: tree.Draw) -> Steps:
    return Steps((draw,))


@reads(
    "action",
    f"(从中)?(保留|留下?)(其中的?)?<number>{CARDS}",
    f"(从中)?(选择?|挑选)(其中的?)?<number>{CARDS}(保留|留下|加入(团队)?|结算)",
)
def _keep(count: Amount) -> Keep:
    return Keep(count)


words(
    "action",
    {
        "无事发生|没有效果|无效果?|无|什么[也都]不(做|发生)": Steps((tree.Do(Command.NOTHING),)),
        "(将其)?取消之?|取消(该|此|这次)(事件|效果)|[该此]事件无效": Steps(
            (tree.Do(Command.CANCEL),)
        ),
        "(翻开|查看)(所有|全部)?(面朝下|未翻开)的事件卡?": Steps((tree.Do(Command.REVEAL_EVENTS),)),
        "不(扣除?|失去)影响力|(不受|免除|免受|取消)(该|此|这次)?(影响力)?惩罚": Mark.SPARE_PENALTY,
        "(弃置|弃掉)[此本][卡牌]": Mark.USE_THIS_CARD,
    },
)
words("aside", {"(将?其[余他]的?)[洗放]回(各自的?)?牌堆(并洗混)?": Mark.REST_GO_BACK})
words("clause", {r"\[效果\]|效果:": Mark.REMARK})
words("aside", {"向下取整|最[低少]为0": Mark.REMARK})
words("aside", {"(若|如果?)?(人气值?)?(相同|并列|平局)的?时?则?随机(决定|选择)?": Mark.REMARK})
_TIED = "(若|如果?)?(相同|并列|平局)的?时?则?"
words("aside", {f"{_TIED}由?(你|玩家)?(自选|选择|决定|任选|指定)": Mark.TIES_BY_CHOICE})

# The job or the single

words("card", {"(所有|每[张项个]|[该此])?外务卡?": False, "单曲卡?": True})
words("figures", {"(影响力)?奖励": (Figure.REWARD,), "(影响力)?惩罚": (Figure.PENALTY,)})
words("figures", {"人数(限制|上限)": (Figure.LIMIT,)})


@reads("figures", "<traits>需求值?")
def _needs(traits: Traits) -> tuple[Figure, ...] | None:
    """Raising all the needs might be meant to spare those that are 0."""
    is_named = max(traits) <= Trait.POPULARITY and len(traits) <= Trait.LOOKS
    return tuple(map(Figure, traits)) if is_named else None


@reads("figure_list", "<figures>", f"<figures>{AND}<figure_list>")
def _figures(first: tuple[Figure, ...], others: tuple[Figure, ...] = ()) -> tuple[Figure, ...]:
    return first + others


@reads("action", f"<card?>的?<figure_list>{ALIKE}<change>")
def _card_change(single: bool | None, figures: tuple[Figure, ...], change: Change) -> CardChange:
    return CardChange(single, tuple(tree.ChangeJob(figure, *change) for figure in figures))


@reads("action", "<card>(没有|无)奖励")
def _no_reward(single: bool) -> CardChange:
    return _card_change(single, (Figure.REWARD,), (Operator.SET, 0))


# What happens to people

words("verb", in_chinese(vocabulary.VERBS))
words(
    "verb",
    {
        "在?本回合(回来)?客串": Verb.GUEST,
        "宣布毕业": Verb.GRADUATE,
        "升级[为成]名人堂(卡|成员)?": Verb.UPGRADE,
        f"必须{JOINS_IN}本回合的?单曲": Verb.MUST_SING,
    },
)


@reads("predicate", "<verb>")
def _verb(verb: Verb) -> Act:
    return Act(UNSAID, (tree.ApplyVerb(UNSAID, verb),))


@reads("predicate", f"的?<traits>{ALIKE}<manner?>{ALIKE}(额外|再)?<change>")
def _traits_change(traits: Traits, manner: Manner | None, change: Change) -> Act:
    steps = tuple(tree.ChangeTrait(UNSAID, trait, *change) for trait in traits)
    return Act(UNSAID, steps, manner or Manner.OPEN)


@reads("portion", f"<quantity>{UNIT}的?<traits>")
def _portion(amount: Amount, traits: Traits) -> tuple[tuple[Amount, Traits], ...]:
    return ((amount, traits),)


@reads("portions", "<portion>", f"<portion>{AND}<portions>")
def _portions(*parts: tuple[tuple[Amount, Traits], ...]) -> tuple[tuple[Amount, Traits], ...]:
    return sum(parts, ())


@reads("predicate", "<manner?><gains><portions>")
def _gain_traits(
    manner: Manner | None, sign: Operator, portions: tuple[tuple[Amount, Traits], ...]
) -> Act:
    steps = [tree.ChangeTrait(UNSAID, t, sign, n) for n, traits in portions for t in traits]
    are_markers = all(step.trait > Trait.LOOKS for step in steps)
    return Act(UNSAID, tuple(steps), manner or (Manner.FOR_GOOD if are_markers else Manner.OPEN))


@reads("predicate", "的?<traits>(恢复|变回|重置)[为到至成]?卡面上?的?数?值")
def _as_printed(traits: Traits) -> Act | None:
    if max(traits) > Trait.LOOKS:
        return None
    printed = {trait: tree.Sum(Trait(Trait.PRINTED_SING + trait), UNSAID) for trait in traits}
    steps = (tree.ChangeTrait(UNSAID, trait, Operator.SET, printed[trait]) for trait in traits)
    return Act(UNSAID, tuple(steps), Manner.FOR_GOOD)


words("aside", {"升级后(仍然?|依然|也)?保留": Mark.THROUGH_AN_UPGRADE})


@reads("predicate", "[恢回]复<number>[点层]疲劳")
def _recovers(amount: Amount) -> Act:
    return _traits_change((Trait.FATIGUE,), Manner.FOR_GOOD, (Operator.SUBTRACT, amount))


REMOVES = "(移除|清除|消除|去除|失去|清空)"


@reads("predicate", f"{REMOVES}(身上的?)?(全部|所有)的?<traits>", "(清除|清空)<traits>")
def _cleared(traits: Traits) -> Act:
    return _traits_change(traits, Manner.FOR_GOOD, (Operator.SET, 0))


@reads("predicate", f"(在?本回合内?|这回合){_BENCHED}")
def _benched_now() -> Act:
    return Act(UNSAID, (tree.Bench(UNSAID, 1, False),))


@reads("predicate", f"在?下一?个?回合内?{_BENCHED}")
def _benched_next_turn() -> Act:
    return Act(UNSAID, (tree.Bench(UNSAID, 1, True),))


@reads("predicate", f"{_BENCHED}<number>个?回合")
def _benched_for(turns: Amount) -> Act:
    return Act(UNSAID, (tree.Bench(UNSAID, turns, False),))


words("predicate", {_BENCHED: Act(UNSAID, (tree.Bench(UNSAID, 0, False),))})  # needs a span


@reads("action", f"<subject?>{ALIKE}{AT_ONCE}<predicate>")
def _act(subject: Who | None, act: Act) -> Act:
    return replace(act, subject=subject or UNSAID)


@reads("clauses", f"<subject>的?在?<during>{ALIKE}<predicate>")
def _act_during(subject: Who, during: During, act: Act) -> tuple[During, Act] | None:
    is_change = not isinstance(act.steps[0], tree.Bench) or during.span is Span.TURNS
    return (during, _act(subject, act)) if is_change else None


@reads("action", f"<gains><object>(身上)?的?{ALIKE}<portions>")
def _gain_of(sign: Operator, who: Who, portions: tuple[tuple[Amount, Traits], ...]) -> Act | None:
    is_loss = sign is Operator.SUBTRACT  # 获得她的1点人气 would take it from her
    return _act(who, _gain_traits(None, sign, portions)) if is_loss else None


@reads(
    "action",
    f"{REMOVES}<object>(身上)?的?(全部|所有)的?<traits>",
    "(移除|清除|消除|清空)<object>(身上)?的<traits>",
)
def _clear_of(who: Who, traits: Traits) -> Act:
    return _act(who, _cleared(traits))


words("any_trait", {"任[意选]?一[项个]属性|一[项个]自选的?属性": tuple(Trait)[: Trait.LOOKS + 1]})
includes("any_trait", "<traits>中的?(任[意选]|选择?|自选)一[项个](属性)?")


@reads("action", "<pronoun?>的?<any_trait>永久<change>")
def _one_of_her_traits(who: Who | None, traits: Traits, change: Change) -> Steps:
    options = ((tree.ChangeTrait(who or UNSAID, trait, *change),) for trait in traits)
    return Steps((tree.Choose(tuple(options)),))


@reads("action", "治愈<object>")
def _heal(who: Who) -> Act:
    return _act(who, _verb(Verb.HEAL))


@reads("action", "升级<object>")
def _upgrade(who: Who) -> Act:
    return _act(who, _verb(Verb.UPGRADE))


@reads("action", "<who>", f"({CHOOSES}|选定){HELD}<who>", "选定<group>")
def _pick(who: Who) -> Steps | None:
    return None if who.selection is Selection.ALL else Steps((tree.Pick(who),))


@reads("action", f"{CHOOSES}<selected>{ALIKE}<predicate>")
def _chosen_act(who: Who, act: Act) -> Act | None:
    return _act(who, act) if who.by is not None else None


includes("clause", f"{AT_ONCE}<action>", "<aside>", r"\(<aside>\)")
