"""Further passes of Sentinel-2 over a simulated mine, each with a cloud of its own."""

import datetime
from dataclasses import replace

import numpy as np

from .acquisition import Acquisition, acquire
from .mine import Mine

CLEAR_SKY = (1e4, 1e4)  # a cloud's place, far off the scene


def another_pass(mine: Mine, date: datetime.date, cloud_at_m: tuple[float, float]) -> Acquisition:
    """The mine on any date, with the ground and the sun of the nearer of its two scenes.

    Each date has a random stream of its own, so it changes no other scene.
    """
    is_later = abs(date - mine.second.overpass.date) < abs(date - mine.first.overpass.date)
    like, ground = (mine.second, mine.ground_later) if is_later else (mine.first, mine.ground)
    rng = np.random.default_rng(np.random.SeedSequence(mine.seed, spawn_key=[date.toordinal()]))
    return acquire(rng, ground, replace(like.overpass, date=date, cloud_at_m=cloud_at_m))
