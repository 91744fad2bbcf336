"""Effects as data: selectors, conditions, amounts, abilities and the abstract step, with words."""
