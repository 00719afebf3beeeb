"""Products with frozen matrices in 8-bit integers, which train twice as fast on processors without bfloat16."""

from typing import Any

import numpy as np
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from nl2ca.language.embedded.encoder import session_options


class IntegerProduct:
    """Rounds each row of its input to 8 bits, and each column of the matrix to 7, which cannot overflow on AVX2."""

    def __init__(self, matrix: np.ndarray) -> None:
        steps = np.abs(matrix).max(0) / 63 + 1e-12
        constants = {"matrix": np.rint(matrix / steps).astype(np.int8), "steps": steps.astype(np.float32)}
        constants |= {"one": np.array(1, np.float32), "zero": np.array(128, np.uint8), "axis": np.array([1])}
        constants |= {"levels": np.array(127, np.float32), "least": np.array(1e-20, np.float32)}
        nodes = [
            helper.make_node("Abs", ["x"], ["size"]),
            helper.make_node("ReduceMax", ["size", "axis"], ["largest"]),
            helper.make_node("Max", ["largest", "least"], ["range"]),
            helper.make_node("Div", ["range", "levels"], ["step"]),
            helper.make_node("Div", ["x", "step"], ["scaled"]),
            helper.make_node("QuantizeLinear", ["scaled", "one", "zero"], ["rounded"]),
            helper.make_node(
                "MatMulIntegerToFloat", ["rounded", "matrix", "one", "steps", "zero"], ["sums"], domain="com.microsoft"
            ),
            helper.make_node("Mul", ["sums", "step"], ["y"]),
        ]
        x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in "xy")
        graph = helper.make_graph(
            nodes, "product", [x], [y], [numpy_helper.from_array(a, n) for n, a in constants.items()]
        )
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        options = session_options(torch.get_num_threads())
        options.enable_cpu_mem_arena = False  # each of a hundred sessions would keep its own
        self._session = onnxruntime.InferenceSession(
            helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString(),
            options,
            providers=["CPUExecutionProvider"],
        )

    def __call__(self, x: np.ndarray) -> np.ndarray:
        return self._session.run(None, {"x": x})[0]


class FrozenProduct(torch.autograd.Function):
    """`forward` and `backward` multiply by a matrix and by its transpose."""

    @staticmethod
    def forward(context: Any, x: Tensor, forward: Any, backward: Any) -> Tensor:
        context.transposed = backward
        return torch.from_numpy(forward(x.detach().contiguous().numpy()))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return torch.from_numpy(context.transposed(gradients[0].contiguous().numpy())), None, None
