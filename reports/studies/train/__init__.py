"""How well can this pack be played, once a strategy's parameters are fitted to it?"""
