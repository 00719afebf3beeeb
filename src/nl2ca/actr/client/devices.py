"""The experiment window, the visicon, sounds and the hands."""

from functools import partial
from typing import Any

from nl2ca.actr.client.chunks import command_function
from nl2ca.actr.client.loaded import connection
from nl2ca.actr.modules.vision.window import image_action

install_device, start_hand_at_mouse = command_function("install-device"), command_function("start-hand-at-mouse")
close_exp_window = command_function("close-exp-window")
add_items_to_exp_window = command_function("add-items-to-exp-window")
remove_items_from_exp_window = command_function("remove-items-from-exp-window")
add_visicon_features, modify_visicon_features = (
    command_function("add-visicon-features"),
    command_function("modify-visicon-features"),
)
delete_visicon_features = command_function("delete-visicon-features")
delete_all_visicon_features = command_function("delete-all-visicon-features")
print_visicon, printed_visicon = command_function("print-visicon"), command_function("printed-visicon")
print_audicon, printed_audicon = command_function("print-audicon"), command_function("printed-audicon")


def visible_virtuals_available() -> None:
    """No window is ever displayed, so no person can take part."""


def open_exp_window(
    title: str, visible: bool = True, width: int = 300, height: int = 300, x: int = 300, y: int = 300
) -> list[str]:
    connection.host.modules["vision"].open_window(str(title), x, y, width, height)
    return ["vision", "exp-window", str(title)]


def _window(given: Any) -> Any:
    """These are called on every trial, so they go straight to the window."""
    windows = connection.host.modules["vision"].windows
    if type(given) is list and given[-1] in windows:
        return windows[given[-1]]
    window = (
        windows.get(given if isinstance(given, str) else given[-1])
        if given
        else len(windows) == 1 and next(iter(windows.values()))
    )
    if not window:
        connection.warn(f"No window {given} is open" if given else "There must be exactly one open window")
    return window or None


def clear_exp_window(win: Any = None) -> bool | None:
    if window := _window(win):
        window.clear()
    return window and True


def add_text_to_exp_window(
    window: Any,
    text: str,
    x: int = 0,
    y: int = 0,
    color: str = "black",
    height: int = 20,
    width: int = 75,
    font_size: int = 12,
) -> Any:
    return (found := _window(window)) and found.add_text(text, x, y, color.lower(), font_size)


def add_button_to_exp_window(
    window: Any,
    text: str = "",
    x: int = 0,
    y: int = 0,
    action: Any = None,
    height: int = 20,
    width: int = 75,
    color: str = "gray",
) -> Any:
    return (found := _window(window)) and found.add_button(text, x, y, _action(action), width, height, color.lower())


def add_line_to_exp_window(window: Any, start: Any, end: Any, color: Any = False) -> Any:
    return (found := _window(window)) and found.add_line(start, end, (color or "black").lower())


def modify_line_for_exp_window(line: Any, start: Any, end: Any, color: Any = False) -> Any:
    return connection.call("modify-line-for-exp-window", line, start, end, color)


def create_image_for_exp_window(
    window: Any,
    text: str,
    file: str,
    x: int = 0,
    y: int = 0,
    width: int = 50,
    height: int = 50,
    action: Any = None,
    clickable: bool = True,
) -> Any:
    item = connection.call(
        "create-image-for-exp-window",
        window,
        f"'{text}'",
        file,
        [["x", x], ["y", y], ["width", width], ["height", height]],
    )
    if item and clickable and action:
        item.action = image_action(_action(action), action, text)
    return item


def add_image_to_exp_window(window: Any, *arguments: Any, **options: Any) -> Any:
    return (found := _window(window)) and found.add(create_image_for_exp_window(window, *arguments, **options))


def _action(action: Any) -> Any:
    command, *arguments = action if isinstance(action, list | tuple) else [action]
    return command and partial(command if callable(command) else partial(connection.call_own, command), *arguments)


def new_tone_sound(freq: float, duration: float, onset: Any = False, time_in_ms: bool = False) -> Any:
    return connection.call("new-tone-sound", freq, duration, onset, time_in_ms)


def new_word_sound(word: str, onset: Any = False, location: str = "external", time_in_ms: bool = False) -> Any:
    return connection.call("new-word-sound", f"'{word}'", onset, location, time_in_ms)


def new_digit_sound(digit: float, onset: Any = False, time_in_ms: bool = False) -> Any:
    return connection.call("new-digit-sound", digit, onset, time_in_ms)
