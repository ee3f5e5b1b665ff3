"""Translation between one platform and `bot.chat`, and nothing else."""
