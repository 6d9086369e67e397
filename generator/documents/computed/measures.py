"""A measure that follows from the figures of two topics."""

from fractions import Fraction

from generator.documents.context import Context
from generator.rules.rpg import measures, rations


def pounds_in_a_pint(context: Context) -> Fraction:
    gallon = context.figures(rations.Figures).pounds_in_a_gallon
    return Fraction(gallon) / context.figures(measures.Figures).pints_in_a_gallon
