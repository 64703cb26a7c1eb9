"""The controllers of the Train page: its overview, and each kind of exercise."""
