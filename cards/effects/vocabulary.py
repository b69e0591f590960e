"""The words that every game's effects share, in English and Chinese."""

from cards.effects.lexicon import Lexicon, Term, keyword
from cards.effects.tree import Operator, Relation
from cards.translation import phrase

RELATIONS = Lexicon(
    {
        Relation.EQUAL: Term("=|==|is", "=|等于|是|为", phrase("{left} is {right}")),
        Relation.UNEQUAL: Term(
            "!=|<>|is not", "≠|不等于|不是|不为", phrase("{left} is not {right}")
        ),
        Relation.BELOW: Term("<|is below", "<|小于|低于|少于", phrase("{left} is below {right}")),
        Relation.AT_MOST: Term(
            "<=|is at most", "≤|小于等于|不大于|不超过|至多", phrase("{left} is at most {right}")
        ),
        Relation.ABOVE: Term(
            ">|is above", ">|大于|高于|多于|超过", phrase("{left} is above {right}")
        ),
        Relation.AT_LEAST: Term(
            ">=|is at least", "≥|大于等于|不小于|不少于|至少", phrase("{left} is at least {right}")
        ),
    }
)

# Inside an amount.
OPERATORS = Lexicon(
    {
        Operator.ADD: Term("+", "+", phrase("{left} plus {right}")),
        Operator.SUBTRACT: Term("-", "-", phrase("{left} minus {right}")),
        Operator.MULTIPLY: Term("*|x", "*|乘|乘以", phrase("{left} times {right}")),
        Operator.DIVIDE: Term("/", "/|除以", phrase("{left} divided by {right}, rounded down")),
    }
)

FUNCTIONS = Lexicon(
    {
        Operator.MIN: Term("min", "较小值|最小值", phrase("the lesser of {left} and {right}")),
        Operator.MAX: Term("max", "较大值|最大值", phrase("the greater of {left} and {right}")),
    }
)

# After the thing that is changed.
SIGNS = Lexicon(
    {
        Operator.ADD: Term("+|+=", "+|加|增加", phrase("raise {what} by {amount}")),
        Operator.SUBTRACT: Term("-|-=", "-|减|减少", phrase("lower {what} by {amount}")),
        Operator.MULTIPLY: Term("*|x|*=", "*|乘|乘以", phrase("multiply {what} by {amount}")),
        Operator.DIVIDE: Term("/|/=", "/|除以", phrase("divide {what} by {amount}, rounding down")),
        Operator.SET: Term("=|becomes", "=|变为|设为", phrase("set {what} to {amount}")),
    }
)

# Amounts
NUMBER_WORDS = Lexicon(
    {
        number: Term(en, zh)
        for number, (en, zh) in enumerate(
            zip(
                ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
                ("一", "二|两", "三", "四", "五", "六", "七", "八", "九", "十"),
                strict=True,
            ),
            start=1,
        )
    }
)
ARTICLE = keyword("a|an", "")
COUNT_OF = keyword("count of|number of|the number of", "")
HEAD_COUNT = keyword("", "人数|数量")
OF = keyword("of", "")
POSSESSIVE = keyword("", "的")
ADDED_UP = keyword("", "之和|总和|合计")
NEED = keyword("need", "需求")
POINTS = keyword("", "点|层")

# People
AMONG = keyword("among", "")
WITHIN = keyword("", "中|中的")
BY = keyword("by", "")
IS = keyword("is|are", "是|为|已")
NOT = keyword("not|is not|are not", "非|不|未|不是|没有|并非")

# Conditions
AND = keyword("and", "且|并且|而且")
OR = keyword("or", "或|或者")
ANY = keyword("any", "存在|有")
NO = keyword("no", "不存在|没有")

# Steps
NOTHING = Lexicon({True: Term("nothing|do nothing", "无|无效果", phrase("do nothing"))})
GAINS = Lexicon(
    {Operator.ADD: Term("gain|gains", "获得"), Operator.SUBTRACT: Term("lose|loses", "失去")}
)
SET_CHANGES = Lexicon(
    {
        (Operator.MULTIPLY, 2): Term("doubles|is doubled", "翻倍|加倍"),
        (Operator.DIVIDE, 2): Term("halves|is halved", "减半"),
        (Operator.SET, 0): Term("is cleared", "清零|归零"),
    }
)
APIECE = keyword("", "各")
IF = keyword("if", "如果|若")
THEN = keyword("then", "则|那么")
ELSE = keyword("else|otherwise", "否则")
ROLL = keyword("roll", "掷|掷骰")
TO = keyword("-|~|to", "至|到")
