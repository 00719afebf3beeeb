import pytest

from nl2ca.actr import client
from nl2ca.actr.client.loaded import connection


@pytest.fixture
def actr():
    """The client, with no model, commands or modules."""
    connection.__init__()
    yield client
    connection.__init__()


@pytest.fixture
def load(actr, tmp_path):
    def load(body, name="model.lisp"):
        (tmp_path / name).write_text(body if name != "model.lisp" else f"(define-model m (sgp :v nil) {body})")
        actr.load_act_r_model(tmp_path / name)

    return load
