"""Fine-tunes an instruction model with LoRA to answer the LLM stage's yes/no prompts."""
