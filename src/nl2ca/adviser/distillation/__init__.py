"""From decision traces to a fine-tuned language model."""
