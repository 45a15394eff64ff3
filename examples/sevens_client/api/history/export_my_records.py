import datetime
from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.export_my_records_scoring import ExportMyRecordsScoring
from ...models.export_my_records_variant import ExportMyRecordsVariant
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    with_: str | Unset = UNSET,
    players: int | Unset = UNSET,
    variant: ExportMyRecordsVariant | Unset = UNSET,
    scoring: ExportMyRecordsScoring | Unset = UNSET,
    rated: bool | Unset = UNSET,
    tournament_id: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    format_: str | Unset = UNSET,
    rows: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["with"] = with_

    params["players"] = players

    json_variant: str | Unset = UNSET
    if not isinstance(variant, Unset):
        json_variant = variant.value

    params["variant"] = json_variant

    json_scoring: str | Unset = UNSET
    if not isinstance(scoring, Unset):
        json_scoring = scoring.value

    params["scoring"] = json_scoring

    params["rated"] = rated

    params["tournament_id"] = tournament_id

    json_since: str | Unset = UNSET
    if not isinstance(since, Unset):
        json_since = since.isoformat()
    params["since"] = json_since

    json_until: str | Unset = UNSET
    if not isinstance(until, Unset):
        json_until = until.isoformat()
    params["until"] = json_until

    params["format"] = format_

    params["rows"] = rows

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/records",
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | str | None:
    if response.status_code == 200:
        response_200 = response.text
        return response_200

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 403:
        response_403 = Problem.from_dict(response.json())

        return response_403

    if response.status_code == 422:
        response_422 = Problem.from_dict(response.json())

        return response_422

    if response.status_code == 429:
        response_429 = Problem.from_dict(response.json())

        return response_429

    if response.status_code == 500:
        response_500 = Problem.from_dict(response.json())

        return response_500

    if response.status_code == 503:
        response_503 = Problem.from_dict(response.json())

        return response_503

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | str]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    with_: str | Unset = UNSET,
    players: int | Unset = UNSET,
    variant: ExportMyRecordsVariant | Unset = UNSET,
    scoring: ExportMyRecordsScoring | Unset = UNSET,
    rated: bool | Unset = UNSET,
    tournament_id: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    format_: str | Unset = UNSET,
    rows: str | Unset = UNSET,
) -> Response[Problem | str]:
    """Export your records

     Like `export_records`, for the finished games that the caller sat in, private ones included.

    Args:
        with_ (str | Unset):
        players (int | Unset):
        variant (ExportMyRecordsVariant | Unset): In `shichi_narabe` the sevens are laid first,
            and a seat has three passes to use as it likes and busts on a fourth. Its `ace` defaults
            to `low`, and its `scoring` must be `places`.
        scoring (ExportMyRecordsScoring | Unset): `pot`: the losers pay the winner. `cards` and
            `pips`: the losers score minus their cards or their ranks. `places`: play goes on, and
            place `p` of `n` scores `n + 1 - 2p`. Chips move only under `pot`.
        rated (bool | Unset):
        tournament_id (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        format_ (str | Unset):
        rows (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | str]
    """

    kwargs = _get_kwargs(
        with_=with_,
        players=players,
        variant=variant,
        scoring=scoring,
        rated=rated,
        tournament_id=tournament_id,
        since=since,
        until=until,
        format_=format_,
        rows=rows,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    with_: str | Unset = UNSET,
    players: int | Unset = UNSET,
    variant: ExportMyRecordsVariant | Unset = UNSET,
    scoring: ExportMyRecordsScoring | Unset = UNSET,
    rated: bool | Unset = UNSET,
    tournament_id: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    format_: str | Unset = UNSET,
    rows: str | Unset = UNSET,
) -> Problem | str | None:
    """Export your records

     Like `export_records`, for the finished games that the caller sat in, private ones included.

    Args:
        with_ (str | Unset):
        players (int | Unset):
        variant (ExportMyRecordsVariant | Unset): In `shichi_narabe` the sevens are laid first,
            and a seat has three passes to use as it likes and busts on a fourth. Its `ace` defaults
            to `low`, and its `scoring` must be `places`.
        scoring (ExportMyRecordsScoring | Unset): `pot`: the losers pay the winner. `cards` and
            `pips`: the losers score minus their cards or their ranks. `places`: play goes on, and
            place `p` of `n` scores `n + 1 - 2p`. Chips move only under `pot`.
        rated (bool | Unset):
        tournament_id (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        format_ (str | Unset):
        rows (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | str
    """

    return sync_detailed(
        client=client,
        with_=with_,
        players=players,
        variant=variant,
        scoring=scoring,
        rated=rated,
        tournament_id=tournament_id,
        since=since,
        until=until,
        format_=format_,
        rows=rows,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    with_: str | Unset = UNSET,
    players: int | Unset = UNSET,
    variant: ExportMyRecordsVariant | Unset = UNSET,
    scoring: ExportMyRecordsScoring | Unset = UNSET,
    rated: bool | Unset = UNSET,
    tournament_id: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    format_: str | Unset = UNSET,
    rows: str | Unset = UNSET,
) -> Response[Problem | str]:
    """Export your records

     Like `export_records`, for the finished games that the caller sat in, private ones included.

    Args:
        with_ (str | Unset):
        players (int | Unset):
        variant (ExportMyRecordsVariant | Unset): In `shichi_narabe` the sevens are laid first,
            and a seat has three passes to use as it likes and busts on a fourth. Its `ace` defaults
            to `low`, and its `scoring` must be `places`.
        scoring (ExportMyRecordsScoring | Unset): `pot`: the losers pay the winner. `cards` and
            `pips`: the losers score minus their cards or their ranks. `places`: play goes on, and
            place `p` of `n` scores `n + 1 - 2p`. Chips move only under `pot`.
        rated (bool | Unset):
        tournament_id (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        format_ (str | Unset):
        rows (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | str]
    """

    kwargs = _get_kwargs(
        with_=with_,
        players=players,
        variant=variant,
        scoring=scoring,
        rated=rated,
        tournament_id=tournament_id,
        since=since,
        until=until,
        format_=format_,
        rows=rows,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    with_: str | Unset = UNSET,
    players: int | Unset = UNSET,
    variant: ExportMyRecordsVariant | Unset = UNSET,
    scoring: ExportMyRecordsScoring | Unset = UNSET,
    rated: bool | Unset = UNSET,
    tournament_id: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    format_: str | Unset = UNSET,
    rows: str | Unset = UNSET,
) -> Problem | str | None:
    """Export your records

     Like `export_records`, for the finished games that the caller sat in, private ones included.

    Args:
        with_ (str | Unset):
        players (int | Unset):
        variant (ExportMyRecordsVariant | Unset): In `shichi_narabe` the sevens are laid first,
            and a seat has three passes to use as it likes and busts on a fourth. Its `ace` defaults
            to `low`, and its `scoring` must be `places`.
        scoring (ExportMyRecordsScoring | Unset): `pot`: the losers pay the winner. `cards` and
            `pips`: the losers score minus their cards or their ranks. `places`: play goes on, and
            place `p` of `n` scores `n + 1 - 2p`. Chips move only under `pot`.
        rated (bool | Unset):
        tournament_id (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        format_ (str | Unset):
        rows (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | str
    """

    return (
        await asyncio_detailed(
            client=client,
            with_=with_,
            players=players,
            variant=variant,
            scoring=scoring,
            rated=rated,
            tournament_id=tournament_id,
            since=since,
            until=until,
            format_=format_,
            rows=rows,
        )
    ).parsed
