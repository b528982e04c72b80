"""Routes whose body the guard has read already."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from .guard import ARGUMENTS


class _Route(APIRoute):
    """An endpoint takes a model and then the request. FastAPI still describes it, but does not read
    the body again, which is much of what a quick request costs."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        if "POST" not in (self.methods or ()):
            return super().get_route_handler()
        model, *_ = get_type_hints(self.endpoint).values()

        async def handle(request: Request) -> Response:
            body = model.model_validate(request.scope[ARGUMENTS])
            response: Response = await self.endpoint(body, request)
            return response

        return handle


def public_router() -> APIRouter:
    return APIRouter(
        prefix="/api", route_class=_Route, generate_unique_id_function=lambda route: route.name
    )


def page_router() -> APIRouter:
    return APIRouter(prefix="/page", route_class=_Route, include_in_schema=False)
