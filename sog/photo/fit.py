"""One perspective and every pose, fitted together to the pixels by least squares."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sog.geometry.pose import Doubt, Pose
from sog.photo.images import Lens
from sog.photo.plane import Camera, Matrix, Points, camera, carried, homography

_95_IN_A_PLANE = 2.45
_ON_A_LINE = 0.8
"""What that factor shrinks by for one number, a heading, instead of two."""


class Sighting(NamedTuple):
    """Points of a rigid thing, as starboard + ahead·j from its centre, and their pixels."""

    name: str
    points: Sequence[complex]
    pixels: Sequence[complex]
    height: float = 0.0


class Fit:
    """The first sighting is held still: at the origin, heading north.

    The unknowns are eight of the homography, and x, y and heading for each other sighting.
    """

    def __init__(self, sightings: Sequence[Sighting], lens: Lens) -> None:
        self.sightings = sightings
        self._whose = np.array([n for n, seen in enumerate(sightings) for _ in seen.points])
        self._points = np.array([point for seen in sightings for point in seen.points], complex)
        self._pixels = np.array([pixel for seen in sightings for pixel in seen.pixels], complex)
        self._heights = np.array([seen.height - sightings[0].height for seen in sightings])
        self._camera = Camera(0, 1e12, 0)
        starts = [self._start(flat=flat) for flat in (True, False)]
        self._error, self.matrix, self._poses = min(
            (self._settled(*start) for start in starts), key=lambda fit: fit[0]
        )
        if self._heights.any() and math.isfinite(self._error):
            self._allow_for_heights(lens)
        self._spare = 2 * len(self._points) - 8 - 3 * (len(sightings) - 1)

    @property
    def misfit(self) -> float:
        """How far a touch typically lies from where the fit puts it, in pixels."""
        return math.sqrt(self._error / max(self._spare, 1))

    def poses(self) -> list[Pose]:
        return [Pose(x, y, math.degrees(turn) % 360) for x, y, turn in self._poses.tolist()]

    def doubts(self, pixel_error: float) -> list[Doubt]:
        """At 95%, each from the first. Touches count as no better than `pixel_error`."""
        reach = _95_IN_A_PLANE * pixel_error
        if self._spare > 0:  # Few spare touches may agree by luck: this is Fisher's F for that.
            reach = max(
                reach, self.misfit * math.sqrt(self._spare * (0.05 ** (-2 / self._spare) - 1))
            )
        slopes = self._slopes(self.matrix, self._poses)
        own = slopes[:, 8:11]
        free = np.delete(slopes, [8, 9, 10], axis=1)
        scale = np.linalg.norm(free, axis=0)
        spread = np.linalg.inv((free / scale).T @ (free / scale) + 1e-14 * np.eye(len(scale)))
        spread /= np.outer(scale, scale)
        blocks = [np.linalg.inv(own.T @ own)]
        blocks += [spread[n : n + 3, n : n + 3] for n in range(8, len(spread), 3)]
        centres = self._poses[:, 0] + 1j * self._poses[:, 1]
        parallax = abs(self._camera.shadow(centres, self._heights) - centres)
        return [
            Doubt(
                math.hypot(
                    reach * abs(np.linalg.eigvalsh(block[:2, :2])[-1]) ** 0.5,
                    2 * self._camera.doubt * shift,
                ),
                math.degrees(reach * _ON_A_LINE * abs(block[2, 2]) ** 0.5),
            )
            for block, shift in zip(blocks, parallax.tolist(), strict=True)
        ]

    def pixels(self, points: Sequence[complex], height: float) -> Points:
        """Where points at this height appear."""
        raised = np.array(height - self.sightings[0].height)
        return carried(self.matrix, self._camera.shadow(np.array(points, complex), raised))

    def _allow_for_heights(self, lens: Lens) -> None:
        """The camera's place and the fit each depend on the other, so they are found in turn."""
        for _ in range(3):
            self._camera = camera(self.matrix, lens)
            self._error, self.matrix, self._poses = self._settled(self.matrix, self._poses)

    def _start(self, *, flat: bool) -> tuple[Matrix, Matrix]:
        """The first sighting's own perspective, and each pose as that would show it."""
        first = self._whose == 0
        matrix = homography(self._points[first], self._pixels[first], flat=flat or first.sum() < 4)
        found, poses = carried(np.linalg.pinv(matrix), self._pixels), [(0.0, 0.0, 0.0)]
        for n in range(1, len(self.sightings)):
            own, seen = self._points[self._whose == n], found[self._whose == n]
            turn = np.angle(np.vdot(seen - seen.mean(), own - own.mean()))
            centre = seen.mean() - own.mean() * np.exp(-1j * turn)
            poses.append((centre.real, centre.imag, turn))
        return matrix, np.array(poses)

    def _misses(self, matrix: Matrix, poses: Matrix) -> Matrix:
        x, y, turn = poses[self._whose].T
        placed = x + 1j * y + self._points * np.exp(-1j * turn)
        missed = carried(matrix, self._camera.shadow(placed, self._heights[self._whose]))
        return np.column_stack([(missed - self._pixels).real, (missed - self._pixels).imag]).ravel()

    def _slopes(self, matrix: Matrix, poses: Matrix) -> Matrix:
        """A pose moves only its own points, so one nudge serves every ship at once."""
        here = self._misses(matrix, poses)
        slopes = np.zeros((len(here), 8 + poses.size))
        for n, step in enumerate([1e-6] * 6 + [1e-10] * 2):
            nudged = matrix + np.eye(9)[n].reshape(3, 3) * step
            slopes[:, n] = (self._misses(nudged, poses) - here) / step
        rows, columns = np.arange(len(here)), 8 + 3 * np.repeat(self._whose, 2)
        for n in range(3):
            nudged = poses + np.eye(3)[n] * 1e-6
            slopes[rows, columns + n] = (self._misses(matrix, nudged) - here) / 1e-6
        return slopes

    def _settled(self, matrix: Matrix, poses: Matrix) -> tuple[float, Matrix, Matrix]:
        """Levenberg-Marquardt. A start with a point past the horizon has an infinite error."""
        error, damping = float(np.sum(self._misses(matrix, poses) ** 2)), 1e-4
        for _ in range(80):
            slopes = np.delete(self._slopes(matrix, poses), [8, 9, 10], axis=1)
            if not np.isfinite(slopes).all():
                return math.inf, matrix, poses
            normal = slopes.T @ slopes
            damped = normal + np.diag(damping * np.diag(normal) + 1e-12)
            step = np.linalg.solve(damped, -slopes.T @ self._misses(matrix, poses))
            tried = (
                matrix + np.append(step[:8], 0).reshape(3, 3),
                poses + np.append([0, 0, 0], step[8:]).reshape(-1, 3),
            )
            after = float(np.sum(self._misses(*tried) ** 2))
            if abs(error - after) < 1e-7 * (1 + error):
                break
            if after < error:
                matrix, poses = tried
                error = after
                damping /= 10
            else:
                damping *= 10
        return error, matrix, poses
