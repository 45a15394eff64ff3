from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.analysis import Analysis
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    id: str,
    round_: int,
) -> dict[str, Any]:

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/games/{id}/rounds/{round_}/analysis".format(
            id=quote(str(id), safe=""),
            round_=quote(str(round_), safe=""),
        ),
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Analysis | Problem | None:
    if response.status_code == 200:
        response_200 = Analysis.from_dict(response.json())

        return response_200

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 403:
        response_403 = Problem.from_dict(response.json())

        return response_403

    if response.status_code == 404:
        response_404 = Problem.from_dict(response.json())

        return response_404

    if response.status_code == 409:
        response_409 = Problem.from_dict(response.json())

        return response_409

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
) -> Response[Analysis | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    round_: int,
    *,
    client: AuthenticatedClient,
) -> Response[Analysis | Problem]:
    """Analyse a round

     Every real choice of an ended round, judged by what its seat knew at the time. The first request
    takes a fraction of a second, and its answer is kept.

    Args:
        id (str):
        round_ (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Analysis | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        round_=round_,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    round_: int,
    *,
    client: AuthenticatedClient,
) -> Analysis | Problem | None:
    """Analyse a round

     Every real choice of an ended round, judged by what its seat knew at the time. The first request
    takes a fraction of a second, and its answer is kept.

    Args:
        id (str):
        round_ (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Analysis | Problem
    """

    return sync_detailed(
        id=id,
        round_=round_,
        client=client,
    ).parsed


async def asyncio_detailed(
    id: str,
    round_: int,
    *,
    client: AuthenticatedClient,
) -> Response[Analysis | Problem]:
    """Analyse a round

     Every real choice of an ended round, judged by what its seat knew at the time. The first request
    takes a fraction of a second, and its answer is kept.

    Args:
        id (str):
        round_ (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Analysis | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        round_=round_,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    round_: int,
    *,
    client: AuthenticatedClient,
) -> Analysis | Problem | None:
    """Analyse a round

     Every real choice of an ended round, judged by what its seat knew at the time. The first request
    takes a fraction of a second, and its answer is kept.

    Args:
        id (str):
        round_ (int):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Analysis | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            round_=round_,
            client=client,
        )
    ).parsed
