"""A fine-tuned hub model as the initial translator, from a folder or on a server."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Any

from nl2ca.errors import InputError, need_extra
from nl2ca.language.llm.servers import Servers
from nl2ca.language.llm.settings import Server
from nl2ca.language.translation.prompts import ask_translator
from nl2ca.support.documents import parse_json
from nl2ca.support.files import StrPath, read_text

ADAPTER, WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
MAX_TOKENS = 512  # of a prompt, and of a formula


def served(servers: Servers, server: Server) -> Callable[[str], str]:
    return lambda text: servers.chat(server, ask_translator(text))


def load_pretrained(name: StrPath) -> tuple[Any, Any]:
    """The model and its tokenizer, on the GPU if there is one. Neither code nor a pickle from the hub is run."""
    need_extra("train", "peft")
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        kind = transformers.AutoModelForSeq2SeqLM if config.is_encoder_decoder else transformers.AutoModelForCausalLM
        model = kind.from_pretrained(name, trust_remote_code=False, use_safetensors=True).float()
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(name, f"it cannot be loaded as a language model ({str(error).splitlines()[0]})") from error
    return model.to("cuda" if torch.cuda.is_available() else "cpu"), tokenizer


def prompt_ids(text: str, tokenizer: Any) -> list[int]:
    messages = ask_translator(text)
    if not tokenizer.chat_template:
        return tokenizer(messages[0]["content"] + "\n").input_ids
    prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False, enable_thinking=False)
    return tokenizer(prompt, add_special_tokens=False).input_ids


class FineTuned:
    """The folder that `nl2ca finetune` wrote: a LoRA adapter, which names its base model."""

    def __init__(self, folder: StrPath) -> None:
        path = Path(folder, ADAPTER)
        config = parse_json(read_text(path), path) if Path(folder, WEIGHTS).exists() else None
        if not isinstance(config, dict) or not isinstance(base := config.get("base_model_name_or_path"), str):
            raise InputError(folder, "this is not a translator's folder; `nl2ca finetune` writes one")
        model, self._tokenizer = load_pretrained(base)
        from peft import PeftModel

        self._model = PeftModel.from_pretrained(model, str(folder)).merge_and_unload().eval()
        self._lock = Lock()

    def __call__(self, text: str) -> str:
        """Empty if the text or its formula passes the limit, since part of either would mean something else."""
        import torch

        with self._lock:
            ids, end = prompt_ids(text, self._tokenizer), self._tokenizer.eos_token_id
            if len(ids) > MAX_TOKENS:
                return ""
            inputs = torch.tensor([ids], device=self._model.device)
            (output,) = self._model.generate(
                input_ids=inputs,
                attention_mask=torch.ones_like(inputs),
                max_new_tokens=MAX_TOKENS,
                do_sample=False,
                eos_token_id=end,
                pad_token_id=end,
            ).tolist()
            written = output[1 if self._model.config.is_encoder_decoder else len(ids) :]
            return self._tokenizer.decode(written, skip_special_tokens=True).strip() if written[-1] == end else ""
