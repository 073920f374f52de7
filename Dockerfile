# The sandbox image. The judge builds it on first use, and again when this file or the
# supervisor changes. It must build with the classic builder, which is what the Docker SDK uses.
FROM debian:trixie-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends python3 python3-numpy python3-seccomp \
    && rm -rf /var/lib/apt/lists/*

# Debian's packages for what a problem allows beyond NumPy. Each set makes an image of its own.
ARG LIBRARIES=""
RUN if [ -n "$LIBRARIES" ]; then apt-get update \
    && apt-get install -y --no-install-recommends $LIBRARIES \
    && rm -rf /var/lib/apt/lists/*; fi

COPY judge/supervisor /opt/judge/supervisor
RUN python3 -m compileall -q /opt/judge && chmod -R a+rX /opt/judge

USER 65534:65534
CMD ["python3", "-SsP", "/opt/judge/supervisor/__main__.py", "supervisor", \
     "{\"roots\": [\"/usr/lib/python3/dist-packages\"], \"needs_landlock\": false}"]
