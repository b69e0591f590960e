"""The strategies that use no judgement. Each answer is given the key of its question."""

from simulator.chance import die, fold


def members_first(people):
    return sorted(people, key=lambda person: not person.is_member)


class Everyone:
    def order(self, question, candidates):
        return list(candidates)

    def team(self, question, available, limit):
        return members_first(available)[:limit]

    def placement(self, question, openings):
        """A job and a person, or None to pass. Each opening is a job and who may be put on it."""
        job, people = openings[0]
        return job, members_first(people)[0]

    def one(self, question, options):
        return options[0]


class Idle(Everyone):
    def team(self, question, available, limit):
        return []

    def placement(self, question, openings):
        return None


class Random:
    def order(self, question, candidates):
        places = sorted(range(len(candidates)), key=lambda place: fold(question, place))
        return [candidates[place] for place in places]

    def team(self, question, available, limit):
        most = len(available[:limit])
        return self.order(question, available)[: die(question, most + 1) - 1]

    def placement(self, question, openings):
        opening = self.one(question, [*openings, None])
        if opening is None:
            return None
        job, people = opening
        return job, self.one(fold(question, 0), people)

    def one(self, question, options):
        return options[die(question, len(options)) - 1]


PLAYERS = {"everyone": Everyone(), "idle": Idle(), "random": Random()}
