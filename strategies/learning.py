def trained_on(player, pack, seats):
    assert player.learnt
    return player
