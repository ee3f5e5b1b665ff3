"""Getting screens out within the platforms' budgets. It knows no table."""
