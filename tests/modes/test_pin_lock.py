from game.modes.pin_lock import LOCKED_SECONDS, TRIES, PinLock


def test_each_minute_of_lock_is_followed_by_a_full_set_of_tries():
    lock = PinLock("2468")
    for now in (0, LOCKED_SECONDS):
        for _ in range(TRIES):
            assert not lock.is_locked(now)
            assert not lock.opens_to("1", now)
        assert not lock.opens_to("2468", now + LOCKED_SECONDS - 1)
    assert lock.opens_to("2468", 2 * LOCKED_SECONDS)
