"""How alike two items are, with a weight for each view that is learned from the answers."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import get_lapack_funcs
from scipy.optimize import minimize

from alapp.core.arrays import Floats, Ints
from alapp.jobs.priority import right_of_way

# Added to every likeness, so that the classes may differ in size.
_OFFSET = 0.5
# Keeps the kernel matrix invertible in float32, even where items coincide.
_LEAST_NOISE = 2e-3
# Rounds off the kernel's tip, whose slope would be infinite.
_CUSP = 1e-3
_SEARCH_STEPS = 5
_WIDTH_SPREAD = 0.5
_FURTHEST = 5


@dataclass(frozen=True)
class Prior:
    """What to believe before any answer. A spread is the standard deviation of a logarithm."""

    rough: bool
    """Matérn 1/2, which can follow a sharp threshold; otherwise Matérn 3/2."""
    sharpness: float
    view_spread: float
    noise: float
    noise_spread: float


@dataclass(frozen=True, eq=False)
class Kernel:
    scales: Floats
    noise: float
    rough: bool

    @property
    def variance(self) -> float:
        """An item's likeness to itself."""
        point = np.zeros((1, 1))
        return float(self.between(point, point)[0, 0])

    def place(self, rows: Floats) -> Floats:
        """Stretch each view by its weight."""
        return np.multiply(rows, self.scales, dtype=np.float32)

    def between(self, placed: Floats, others: Floats) -> Floats:
        likeness = _matern(_radii(placed, others), self.rough)
        likeness += _OFFSET
        return likeness

    def among(self, placed: Floats) -> Floats:
        """In float64, where rounding cannot keep the matrix from being factorised."""
        exact = placed.astype(float)
        return self.between(exact, exact)


def _radii(placed: Floats, others: Floats) -> Floats:
    """The learner's hottest lines. Two more columns let one product give whole squared distances."""
    ones = np.ones(max(len(placed), len(others)), placed.dtype)
    left = np.column_stack([placed, np.vecdot(placed, placed) + _CUSP, ones[: len(placed)]])
    right = np.column_stack([-2 * others, ones[: len(others)], np.vecdot(others, others)])
    radii: Floats = left @ right.T
    np.sqrt(np.maximum(radii, _CUSP, out=radii), out=radii)
    return radii


def _matern(radii: Floats, rough: bool) -> Floats:
    likeness = np.negative(radii)
    np.exp(likeness, out=likeness)
    if not rough:
        likeness *= 1 + radii
    return likeness


def inverse_root(matrix: Floats) -> Floats:
    """The inverse of the Cholesky factor: `root.T @ root` inverts the matrix."""
    factor = np.linalg.cholesky(matrix)
    (invert,) = get_lapack_funcs(("trtri",), (factor,))
    return np.asarray(invert(factor.T, lower=False, overwrite_c=True)[0].T)


def learn_kernel(rows: Floats, views: Ints, targets: Floats, prior: Prior) -> Kernel:
    """A few steps towards the most probable view weights, width and noise.

    This uses the marginal likelihood, which stays valid however the questions were chosen.
    """
    count, free_classes = len(targets), targets.shape[1] - 1
    view_count = int(views.max()) + 1

    def kernel_at(point: Floats) -> Kernel:
        point = point.clip(-_FURTHEST, _FURTHEST)
        weights = prior.sharpness * np.exp(prior.view_spread * point[:-2] + _WIDTH_SPREAD * point[-2])
        noise = prior.noise * float(np.exp(prior.noise_spread * point[-1])) + _LEAST_NOISE
        return Kernel(np.sqrt(weights[views]).astype(np.float32), noise, prior.rough)

    def loss_and_slope(point: Floats) -> tuple[float, Floats]:
        right_of_way.give()
        kernel = kernel_at(point)
        placed = kernel.place(rows)
        radii = _radii(placed, placed)
        likeness = _matern(radii, prior.rough)
        try:
            root = inverse_root(likeness + _OFFSET + kernel.noise * np.eye(count, dtype=np.float32))
        except np.linalg.LinAlgError:
            return np.inf, point
        inverse = root.T @ root
        weights = inverse @ targets
        misfit = float((weights * targets).sum())
        # The signal's amplitude has a closed-form best value, which is already put in.
        loss = free_classes * (count / 2 * np.log(misfit) - np.log(np.diag(root)).sum(dtype=float))
        by_likeness = free_classes / 2 * (inverse - weights @ weights.T * (count / misfit))
        by_distance = by_likeness * likeness / (-2 * radii if prior.rough else -2 * (1 + radii))
        np.fill_diagonal(by_distance, 0)
        by_dimension = 2 * (by_distance.sum(axis=1) @ placed**2 - (by_distance @ placed * placed).sum(axis=0))
        by_view = np.bincount(views, by_dimension, view_count)
        by_noise = prior.noise_spread * (kernel.noise - _LEAST_NOISE) * np.trace(by_likeness)
        slope = np.r_[prior.view_spread * by_view, _WIDTH_SPREAD * by_view.sum(), by_noise]
        return float(loss + point @ point / 2), slope + point

    steps = {"maxfun": _SEARCH_STEPS, "maxiter": _SEARCH_STEPS, "maxls": _SEARCH_STEPS}
    return kernel_at(
        minimize(loss_and_slope, np.zeros(view_count + 2), jac=True, method="L-BFGS-B", options=steps).x
    )
