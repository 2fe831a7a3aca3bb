"""Panels, boards and charts. They show a view and send actions, and hold no rule."""
