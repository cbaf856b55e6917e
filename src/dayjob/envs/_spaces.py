"""The space of actions."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete


class QuickDiscrete(Discrete[np.int64]):
    """Samples just what `Discrete` does from a mask, which there takes half as long as a step."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        is_mask = type(mask) is np.ndarray and mask.dtype == np.int8 and mask.shape == (self.n,)
        if is_mask and probability is None:
            (legal,) = (mask == 1).nonzero()
            if 0 < len(legal) == np.count_nonzero(mask):
                index = self.np_random.integers(len(legal)) if len(legal) > 1 else 0
                return np.int64(legal[index])
        return super().sample(mask, probability)
