from http import HTTPStatus
from typing import Any, cast

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.stream_my_games_response_200_type_1 import StreamMyGamesResponse200Type1
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    removals: bool | Unset = False,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["removals"] = removals

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/me/stream",
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | str | StreamMyGamesResponse200Type1 | None:
    if response.status_code == 200:

        def _parse_response_200(data: object) -> str | StreamMyGamesResponse200Type1:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                response_200_type_1 = StreamMyGamesResponse200Type1.from_dict(data)

                return response_200_type_1
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(str | StreamMyGamesResponse200Type1, data)

        response_200 = _parse_response_200(response.text)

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
) -> Response[Problem | str | StreamMyGamesResponse200Type1]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    removals: bool | Unset = False,
) -> Response[Problem | str | StreamMyGamesResponse200Type1]:
    """Stream your games

     Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
    game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
    closes, just open it again. This stream and `make_move` are all that a bot needs.

    Args:
        removals (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | str | StreamMyGamesResponse200Type1]
    """

    kwargs = _get_kwargs(
        removals=removals,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    removals: bool | Unset = False,
) -> Problem | str | StreamMyGamesResponse200Type1 | None:
    """Stream your games

     Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
    game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
    closes, just open it again. This stream and `make_move` are all that a bot needs.

    Args:
        removals (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | str | StreamMyGamesResponse200Type1
    """

    return sync_detailed(
        client=client,
        removals=removals,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    removals: bool | Unset = False,
) -> Response[Problem | str | StreamMyGamesResponse200Type1]:
    """Stream your games

     Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
    game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
    closes, just open it again. This stream and `make_move` are all that a bot needs.

    Args:
        removals (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | str | StreamMyGamesResponse200Type1]
    """

    kwargs = _get_kwargs(
        removals=removals,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    removals: bool | Unset = False,
) -> Problem | str | StreamMyGamesResponse200Type1 | None:
    """Stream your games

     Server-sent events. Each `data` is a Game as JSON, as the caller sees it: first every unfinished
    game of theirs, then any whose view changes, in its latest state. There are no ids; if the stream
    closes, just open it again. This stream and `make_move` are all that a bot needs.

    Args:
        removals (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | str | StreamMyGamesResponse200Type1
    """

    return (
        await asyncio_detailed(
            client=client,
            removals=removals,
        )
    ).parsed
