"""Okey for Telegram, Discord and the browser."""
