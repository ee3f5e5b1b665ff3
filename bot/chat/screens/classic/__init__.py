"""Screens of classic Okey."""
