"""The window in which a person drives."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from nl2ca.driving.controller import LATERAL, LONGITUDINAL, Controller, Gains, lateral_words
from nl2ca.driving.runs import ROW_TICKS, DriveStep
from nl2ca.driving.scene import TICK, Controls, Scenario, Scene, View
from nl2ca.driving.showing.picture import picture
from nl2ca.errors import Nl2caError

_WIDTH = 1088
_KEYS = "Up: accelerate.   Down: brake.   Hold left or right: change lanes or turn.   Esc: stop."


class ClosedError(Exception):
    """The person has had enough."""


class DrivingWindow:
    def __init__(self) -> None:
        self.held: set[int] = set()
        self._clock = pygame.time.Clock()

    def show(self, view: View, lines: Sequence[str]) -> set[int]:
        """Takes one tick of real time. Gives the keys that went down in it."""
        image = picture(view, [*lines, _KEYS], _WIDTH)
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != image.size:
            screen = pygame.display.set_mode(image.size)
        screen.blit(pygame.image.frombytes(image.tobytes(), image.size, "RGB"), (0, 0))
        pygame.display.flip()
        self._clock.tick(1 / TICK)
        pressed = set()
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                raise ClosedError
            if event.type == pygame.KEYDOWN:
                self.held.add(event.key)
                pressed.add(event.key)
            elif event.type == pygame.KEYUP:
                self.held.discard(event.key)
        return pressed

    def wait(self, view: View, message: str) -> None:
        while pygame.K_SPACE not in self.show(view, [message]):
            pass


@contextmanager
def opened() -> Iterator[DrivingWindow]:
    try:
        pygame.display.init()
        # With no screen, SDL draws to memory, and nobody could press a key.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no screen was found")
        pygame.display.set_caption("nl2ca record")
        yield DrivingWindow()
    except pygame.error as error:
        raise Nl2caError(f"a window cannot be opened: {error}") from error
    finally:
        pygame.quit()


class KeyboardDriver:
    """The keys are decisions, which go through the same controller as an agent's."""

    def __init__(self, window: DrivingWindow, scenario: Scenario, heading: str) -> None:
        self.steps: list[DriveStep] = []
        self._window, self._heading, self._controller = window, heading, Controller(Gains())
        self._words, self._limit = lateral_words(scenario.domain), scenario.time_limit

    def control(self, scene: Scene, tick: int) -> Controls:
        percepts = scene.perceive()
        speed = f"{percepts['speed']:.0f} km/h.   " if "speed" in percepts else ""
        status = f"{self._heading}   {speed}{self._limit - tick * TICK:.0f} s left."
        keys = self._window.show(scene.view(), [status]) | self._window.held
        side = (pygame.K_RIGHT in keys) - (pygame.K_LEFT in keys)
        actions = {
            LONGITUDINAL: "brake" if pygame.K_DOWN in keys else "accelerate" if pygame.K_UP in keys else "keep",
            LATERAL: self._words.get(side, self._words[0]),
        }
        if tick % ROW_TICKS == 0:
            self.steps.append(DriveStep(tick, percepts, actions))
        return self._controller.control(actions, scene.lane)
