"""The parts of distillation that run the language model, and so need PyTorch."""
