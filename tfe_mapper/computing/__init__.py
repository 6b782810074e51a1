"""Matrix products, distances and other plain sums; settings of the whole process."""
