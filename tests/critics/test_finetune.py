"""Real LoRA training, of tiny models with random weights."""

import json
from importlib.util import find_spec

import pytest

import nl2ca
from nl2ca import InputError

pytestmark = pytest.mark.skipif(not find_spec("peft"), reason="needs the extra `train`")

PAIRS = {"always a": "G a", "sometime b": "F b"}


def tiny(folder, kind):
    import tokenizers
    import transformers

    words = ["<pad>", "</s>", "<unk>", "always", "sometime", "a", "b", "G", "F"]
    core = tokenizers.Tokenizer(tokenizers.models.WordLevel({word: i for i, word in enumerate(words)}, "<unk>"))
    core.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=core, eos_token="</s>", unk_token="<unk>").save_pretrained(
        folder
    )
    transformers.set_seed(0)
    if kind == "causal":
        sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
        model = transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=9, initializer_range=0.2, **sizes))
    else:
        sizes = {"d_model": 64, "d_ff": 64, "d_kv": 16, "num_layers": 2, "num_heads": 2, "dropout_rate": 0.0}
        config = transformers.T5Config(vocab_size=9, decoder_start_token_id=0, **sizes)
        model = transformers.T5ForConditionalGeneration(config)
    model.save_pretrained(folder)
    return folder


@pytest.mark.parametrize("kind", ["causal", "two-part"])
def test_the_tuned_model_is_the_initial_translator(tmp_path, kind):
    data, base = tmp_path / "rows.jsonl", tiny(tmp_path / "base", kind)
    data.write_text("\n".join(json.dumps({"text": text, "ltl": ltl}) for text, ltl in PAIRS.items()))
    out = nl2ca.finetune(data, base, tmp_path / "tuned", epochs=80, rate=0.01)
    assert [found.ltl for found in nl2ca.translate_each(PAIRS, translator=out)] == list(PAIRS.values())
    with pytest.raises(InputError, match="not an empty folder"):
        nl2ca.finetune(data, base, out)
    data.write_text('{"text": "a", "ltl": "X a"}')
    with pytest.raises(InputError, match="cannot spell 'X a'"):
        nl2ca.finetune(data, base, tmp_path / "other")
