"""The space of actions."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete


class QuickDiscrete(Discrete[np.int64]):
    """Samples just what `Discrete` does from a mask, which there takes half as long as a step."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        is_mask = type(mask) is np.ndarray and mask.dtype == np.int8 and mask.shape == (self.n,)
        if is_mask and probability is None:
            marks = mask.tobytes()
            ones = marks.translate(None, b"\0")
            if ones == b"\1":
                return np.int64(marks.index(1))
            if ones and ones == b"\1" * len(ones):
                legal = mask.view(np.bool_).nonzero()[0]
                return np.int64(legal[self.np_random.integers(len(ones))])
        return super().sample(mask, probability)
