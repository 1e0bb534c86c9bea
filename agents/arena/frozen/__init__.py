"""How the rule bots and the learner read a table: fixed as it was in Matiz 1.0.0.

They are the yardstick. If they shared the agent's reading or the measured ranges, a change to
either would move the yardstick too. So nothing here is to be improved.
"""
