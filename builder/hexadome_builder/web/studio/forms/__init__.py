"""What the forms are made from: the declaration, an item's value, its sentences, what fits."""
