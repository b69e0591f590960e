class Coach:
    def prepare(self, game):
        pass
