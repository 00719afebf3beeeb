"""From a cognitive model's decisions to a fine-tuned language model that advises."""
