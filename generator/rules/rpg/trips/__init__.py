"""A trip worked out day by day, from the rules of land, water and air travel."""
