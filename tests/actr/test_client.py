"""The functions of the tutorial's actr.py: commands, hooks, events, memory and productions."""

import math

import pytest

from nl2ca import InputError
from nl2ca.actr.client.loaded import connection

COUNT = """(chunk-type job n) (define-chunks (start n 0)) (goal-focus start)
(p count =goal> n =n < n 3 ==> !bind! =m (next-number =n) =goal> n =m !eval! ("tell" =m done "Text"))"""
RECALL = """(sgp :esc t :rt -10) (chunk-type fact size) (add-dm (small size 1) (big size 9))
(p ask ?retrieval> buffer empty state free ==> +retrieval> size 4) (p got =retrieval> ==> =retrieval> !stop!)"""
CHOICE = """(sgp :esc t :ul t) (chunk-type job done) (goal-focus (done no))
(p a =goal> done no ==> =goal> done yes) (p b =goal> done no ==> =goal> done yes) (spp a :u 1)"""


def test_a_star_import_gives_the_functions():
    names = {}
    exec("from nl2ca.actr.client import *", names)
    assert {"load_act_r_model", "add_command", "spp", "open_exp_window", "correlation", "random"} <= set(names)


def test_lisp_functions_and_commands_are_python_functions(actr, load):
    told = []
    load(COUNT)
    with pytest.raises(InputError, match=r"supply this function in Python, with add_command: next-number \(line 2\)"):
        actr.run(1)
    actr.add_command("next-number", lambda n: n + 1)
    actr.add_command("tell", lambda *values: told.append(values))
    actr.reset()
    actr.mod_chunk("start", "n", 1)  # the goal is set only when the run starts
    assert actr.run(1)[::2] == [0.1, None]
    assert told == [(2, "DONE", "Text"), (3, "DONE", "Text")]
    assert actr.buffer_slot_value("goal", "n") == 3


def test_an_exception_in_a_command_reaches_the_caller_and_a_reset_recovers(actr, load):
    load(COUNT)
    actr.add_command("tell")
    actr.add_command("next-number", lambda n: 1 / n)
    with pytest.raises(ZeroDivisionError):
        actr.run(1)
    actr.add_command("next-number", lambda n: 3)
    actr.reset()
    assert actr.run(1)[0] == 0.05


def test_a_command_may_make_many_chunks_but_not_run_the_model(actr, load):
    load(COUNT)
    actr.add_command("tell")
    actr.add_command("next-number", lambda n: [actr.add_dm(["n", 1000 * n + i]) for i in range(1000)] and n + 1)
    actr.run(1)
    assert len(actr.dm()) == 3000
    actr.add_command("next-number", lambda n: actr.run(1))
    actr.reset()
    with pytest.raises(InputError, match="already running"):
        actr.run(1)


def test_events_keep_time_priority_and_order(actr, load):
    seen = []
    load("")
    actr.add_command("see", lambda what: seen.append((actr.get_time(), what)))
    for delay, priority, what in ((2, 0, {"last": 1}), (1, 0, "second"), (1, 0, "third"), (1, ":max", "first")):
        actr.schedule_event_relative(delay, "see", params=[what], priority=priority)
    actr.call_command("delete-event", actr.schedule_event(9, "see", params=["never"]))
    for i in range(6000):
        actr.schedule_event_relative(1.5, lambda: None, maintenance=i % 2)
    assert actr.run(10)[0] == 2 and actr.run_full_time(3)[0] == 3
    assert seen == [(1000, "first"), (1000, "second"), (1000, "third"), (2000, {"last": 1})]


def test_chunks_strings_and_resetting(actr, load, capsys):
    load("(chunk-type word text) (define-chunks (w text old))")
    (name,) = actr.define_chunks(["isa", "word", "text", "'Hello'", "extra", True])
    assert (name, actr.chunk_slot_value(name, "text"), actr.chunk_slot_value(name, "extra")) == (
        "WORD0",
        "'Hello'",
        True,
    )
    actr.mod_chunk("w", "text", "new", *(part for i in range(40) for part in (f"slot{i}", i)))
    actr.set_buffer_chunk("imaginal", "w")
    assert actr.chunk_slot_value(actr.buffer_read("imaginal"), "slot39") == 39
    actr.reset()
    assert (actr.chunk_p(name), actr.chunk_slot_value("w", "text"), actr.buffer_read("imaginal")) == (None, "OLD", None)
    assert actr.chunk_slot_value("nobody", "text") is None and "no chunk has this name" in capsys.readouterr().out


def test_memory_and_its_parameters(actr, load):
    load(
        "(sgp :esc t :bll .5 :ol nil :rt -5) (chunk-type fact n) "
        "(p ask ?retrieval> buffer empty state free ==> +retrieval> n 1)"
    )
    actr.add_dm(["z", "n", 1], ["y", "n", 1])
    actr.run(10)
    assert actr.chunk_copied_from(actr.buffer_read("retrieval")) == "Y"  # a tie goes by name
    assert actr.sdp("y", ":last-retrieval-activation")[0][0] == pytest.approx(-0.5 * math.log(0.05))
    actr.run_until_time(4)
    actr.sdp("z", ":reference-list", [3, 0])
    assert actr.sdp("z", ":base-level")[0][0] == pytest.approx(math.log(1 + 4**-0.5))


@pytest.mark.parametrize(
    ("hook", "function", "chunk"),
    [
        (":sim-hook", lambda wanted, size: -abs(wanted - size) / 10, "SMALL"),
        (":sim-hook", lambda wanted, size: -1 / size, "BIG"),
        (":activation-offsets", lambda name: 1 if name == "SMALL" else None, "SMALL"),
        (":bl-hook", lambda name: 1 if name == "SMALL" else None, "SMALL"),
        (":retrieval-set-hook", lambda names: max(names), "SMALL"),
    ],
)
def test_hooks_of_memory(actr, load, hook, function, chunk):
    retrieved = []
    load(RECALL)
    actr.add_command("hook", function)
    for name, value in ((":mp", 1), (hook, "hook"), (":retrieved-chunk-hook", retrieved.append)):
        actr.set_parameter_value(name, value)
    assert actr.run(30)[2] and retrieved == [chunk]


@pytest.mark.parametrize(
    ("hook", "function", "utilities"),
    [
        (":utility-offsets", lambda name: 2 * (name == "B"), [1, 0.2 * 9.95]),
        (":utility-hook", lambda name: -1 if name == "A" else None, [1, 0.2 * 9.95]),
        (":conflict-set-hook", lambda names: names[-1] if names else None, [1, 0.2 * 9.95]),
        (":reward-hook", lambda name, reward, seconds: reward / 2, [1.8, 0]),
    ],
)
def test_hooks_of_choice_and_reward(actr, load, hook, function, utilities):
    rewards = []
    load(CHOICE)
    actr.set_parameter_value(hook, function)
    actr.add_command("rewarded", rewards.append)
    actr.monitor_command("trigger-reward", "rewarded")
    actr.run(1)
    actr.trigger_reward(10)
    actr.run(1)
    assert [u for (u,) in actr.spp(":u")] == pytest.approx(utilities) and rewards == [10]


def test_productions_are_disabled_changed_and_added_until_a_reset(actr, load):
    load(CHOICE)
    load("(p c =goal> done yes ==> -goal>) (spp c :at 0.5)", "more.lisp")
    assert actr.pdisable("a") == ["A"] and actr.spp("b", ":at", 0.2) == [[0.2]]
    assert actr.run(5)[0] == 0.7 and actr.all_productions() == ["A", "B", "C"]
    actr.reset()
    actr.run_n_events(1)
    assert actr.whynot() == ["A", "B"] and actr.run(5)[0] == 0.05


def test_a_model_without_a_seed_differs_from_run_to_run_and_one_with_a_seed_repeats(actr, load):
    def draws():
        return [actr.reset() and actr.random(10**9) for _ in range(2)]

    load("")
    first = draws()
    load("")
    assert len({*first, *draws()}) == 4
    load("(sgp :seed (1 0))")
    assert len(set(draws())) == 1


def test_a_path_under_actr_home(actr, tmp_path, monkeypatch):
    (tmp_path / "unit").mkdir()
    (tmp_path / "unit" / "m.lisp").write_text("(define-model found)")
    monkeypatch.delenv("ACTR_HOME", raising=False)
    with pytest.raises(InputError, match="ACTR_HOME"):
        actr.load_act_r_model("ACT-R:unit;m.lisp")
    monkeypatch.setenv("ACTR_HOME", str(tmp_path))
    assert actr.load_act_r_model("ACT-R:unit;m.lisp") and actr.current_model() == "FOUND"


def test_a_button_is_found_and_clicked(actr, load):
    clicks = []
    load("""(sgp :needs-mouse t) (start-hand-at-mouse) (chunk-type job step) (goal-focus (step 0))
    (p find =goal> step 0 ==> =goal> step 1 +visual-location> kind oval screen-x highest)
    (p point =goal> step 1 =visual-location> ==> =goal> step 2 +manual> cmd move-cursor loc =visual-location)
    (p click =goal> step 2 ==> -goal> +manual> cmd click-mouse)""")
    actr.add_command("clicked", clicks.append)
    actr.install_device(window := actr.open_exp_window("w"))
    for x, label in ((10, "Left"), (150, "Right")):
        actr.add_button_to_exp_window(window, label, x=x, y=50, action=["clicked", label])
    actr.run(5)
    assert clicks == ["Right"]


def test_a_module_made_of_commands(actr, load):
    def request(model, buffer, specification):
        actr.schedule_set_buffer_chunk(buffer, specification, 0.25, module="echo")

    actr.add_command("echo-request", request)
    actr.add_command("echo-query", lambda model, buffer, name, value: value == "FREE")
    actr.define_module("echo", [["echo"]], None, [["request", "echo-request"], ["query", "echo-query"]])
    load(
        "(chunk-type job n) (goal-focus (n 7)) (p ask =goal> n =n ==> -goal> +echo> n =n) "
        "(p hear =echo> n 7 ==> !stop!)"
    )
    assert actr.run(1)[::2] == [0.35, True]


def test_the_connection_itself_and_older_names(actr, load):
    load("(chunk-type job step) (add-dm (j step 1)) (p a =goal> step 1 ==> -goal> +retrieval> step 1)")
    assert actr.connection() is actr.start() is actr.current_connection
    actr.schedule_simple_event_now("goal-focus", ["j"])
    assert actr.current_connection.evaluate("run", 1) == [0.05]
    assert actr.used_production_buffers() == ["GOAL", "RETRIEVAL"]
    assert actr.sdm() and actr.print_dm_finsts() == ["J"]
    actr.current_connection.evaluate_single("reset-declarative-finsts")
    assert actr.print_dm_finsts() is None
    assert actr.call_command("erase-buffer", "retrieval") and actr.buffer_read("retrieval") is None
    assert [actr.call_command("new-name", "item") for _ in range(2)] == ["ITEM0", "ITEM1"]
    with pytest.raises(InputError, match="get_history_data: it is not supported"):
        actr.get_history_data("buffer-trace")


def test_a_chunk_that_is_refused_does_not_stop_the_others(actr, load, capsys):
    load("(chunk-type job step) (add-dm (old step 1))")
    actr.add_dm(["old", "step", 2], ["new", "step", 3])
    assert "chunk old: a chunk of this name is already defined" in capsys.readouterr().out
    assert actr.dm() == ["NEW", "OLD"] and actr.chunk_slot_value("old", "step") == 1


def test_an_image_tells_its_text_and_place_or_its_own_arguments(actr, load):
    load("")
    window, clicks = actr.open_exp_window("w", x=0, y=0), []
    actr.add_command("note", lambda *arguments: clicks.append(arguments))
    actr.add_image_to_exp_window(window, "cat", "cat.gif", action="note")
    actr.add_image_to_exp_window(window, "dog", "dog.gif", x=100, action=["note", 7])
    for x in (10, 110):
        connection.host.modules["vision"].windows["w"].click(x, 20)
    assert clicks == [("cat", [10, 20]), (7,)]
