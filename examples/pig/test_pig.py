from meez.conformance import Conformance


class TestPig(Conformance):
    game = "pig"
    variants = ({"target": 200, "rolls": 10},)

    def hidden_from(self, seat, state):
        return state.dice

    def check_conserved(self, game, first, state, history):
        rolled = sum(hasattr(event, "face") for event in history)
        assert len(state.dice) + rolled == len(first.dice)
