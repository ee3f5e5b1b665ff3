FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
RUN python -m venv --without-pip /opt/okey \
    && pip --python /opt/okey/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home okey \
    && install -d -o okey -g okey -m 700 /data
COPY --from=build /opt/okey /opt/okey
# The tables listen on every address of the container: publish their ports on the host's loopback only.
ENV PATH=/opt/okey/bin:$PATH \
    OKEY_DATA_DIR=/data \
    OKEY_ON_REJECTED_TOKEN=wait \
    OKEY_LOCAL_HOST=0.0.0.0 \
    OKEY_WEB_HOST=0.0.0.0 \
    OKEY_HEALTH_PORT=9539
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 6539 6540
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python", "-c", \
    "import os, urllib.request; urllib.request.urlopen('http://127.0.0.1:%s/healthz' % os.environ['OKEY_HEALTH_PORT'])"]
ENTRYPOINT ["okey"]
