-- Shortens a figure without rounding it, so that the page rounds it only once.
create or replace temporary macro cut(figure, digits) as
    trunc(figure::double + sign(figure) * 1e-9, digits)
