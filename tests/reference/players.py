"""The strategies that use no judgement. Each answer is given the key of its question."""

from simulator.chance import die, fold


class Everyone:
    def order(self, question, candidates):
        return list(candidates)

    def team(self, question, available, limit):
        members_first = sorted(available, key=lambda person: not person.is_member)
        return members_first[:limit]

    def one(self, question, options):
        return options[0]


class Idle(Everyone):
    def team(self, question, available, limit):
        return []


class Random:
    def order(self, question, candidates):
        places = sorted(range(len(candidates)), key=lambda place: fold(question, place))
        return [candidates[place] for place in places]

    def team(self, question, available, limit):
        most = len(available[:limit])
        return self.order(question, available)[: die(question, most + 1) - 1]

    def one(self, question, options):
        return options[die(question, len(options)) - 1]


PLAYERS = {"everyone": Everyone(), "idle": Idle(), "random": Random()}
