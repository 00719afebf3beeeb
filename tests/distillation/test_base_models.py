"""Tiny models of other families, with random weights: packed prompts must get what the model itself gives each."""

import numpy as np
import pytest

SIZES = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2}
SIZES |= {"num_key_value_heads": 2, "initializer_range": 0.3, "pad_token_id": 0, "bos_token_id": 0, "eos_token_id": 0}
PROMPTS = ["one two 1 2 3 4 5 6 7 8 9 next", "one two 1 2 3 4 5 6 7 8 0 after", "one two", "one six", "one seven"]


def config_of(family, words):
    import transformers as t

    sizes = SIZES | {"vocab_size": words}
    if family == "gemma 3":  # it also sees pictures, so its sizes are one level down
        vision = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 3, "num_attention_heads": 1}
        text = t.Gemma3TextConfig(head_dim=8, sliding_window=6, **sizes)
        return t.Gemma3Config(text_config=text, vision_config=vision | {"image_size": 16}, mm_tokens_per_image=1)
    return {
        "granite": lambda: t.GraniteConfig(logits_scaling=8, **sizes),
        "gemma 2": lambda: t.Gemma2Config(head_dim=8, final_logit_softcapping=0.5, **sizes),
        "mistral": lambda: t.MistralConfig(sliding_window=6, **sizes),
        "gpt-2": lambda: t.GPT2Config(n_embd=16, n_layer=3, n_head=2, vocab_size=words, bos_token_id=0, eos_token_id=0),
    }[family]()


@pytest.mark.parametrize("family", ["gemma 3", "granite", "gemma 2", "mistral", "gpt-2"])
def test_a_model_answers_by_its_own_forward_pass(tiny, tmp_path, family):
    import torch
    import transformers

    from nl2ca.adviser.distillation.recipe import Recipe
    from nl2ca.adviser.distillation.tuning.student import Student

    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny)
    tokenizer.save_pretrained(tmp_path)
    transformers.set_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config_of(family, len(tokenizer))).eval()
    model.save_pretrained(tmp_path)
    whole = Student(Recipe(base=str(tmp_path), layers=0), 3).eval()
    with torch.no_grad():
        own = [model(torch.tensor([tokenizer(text).input_ids])).logits[0, -1, whole.letters] for text in PROMPTS]
    np.testing.assert_allclose(whole.probabilities(PROMPTS), torch.stack(own).softmax(1), atol=1e-5)

    recipe = Recipe(base=str(tmp_path), layers=2)
    cut = Student(recipe, 3).eval()
    cut.answer(PROMPTS).logits[:, 0].sum().backward()
    with torch.no_grad():
        for weight in cut.parameters():
            weight -= 0 if weight.grad is None else 0.01 * weight.grad.sign()
    cut.save(tmp_path / "adapter")
    again = Student(recipe, 3, adapter=tmp_path / "adapter").eval()
    np.testing.assert_allclose(again.probabilities(PROMPTS), cut.probabilities(PROMPTS), atol=1e-6)
