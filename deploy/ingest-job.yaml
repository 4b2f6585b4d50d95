# Reads one folder into one Neo4j on four pods. Set the image, the claim and the URL, and keep
# completions equal to the number after the slash in --shard. A pod that is run again goes on where it stopped.
apiVersion: batch/v1
kind: Job
metadata:
  name: hearsay-ingest
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  # A shard also ends with status 1 when it skips a file, so one that keeps failing must not stop the others.
  backoffLimitPerIndex: 2
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: ingest
          image: hearsay # built from the Dockerfile, and pushed to your registry
          args: [ingest, --shard=$(SHARD)/4, --workers=1, /archive]
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
            - name: NEO4J_URI
              value: neo4j://neo4j:7687
          envFrom:
            - secretRef:
                name: hearsay-neo4j # holds NEO4J_USERNAME and NEO4J_PASSWORD
          resources:
            requests: {cpu: "1", memory: 1Gi}
          volumeMounts:
            - {name: archive, mountPath: /archive, readOnly: true}
      volumes:
        - name: archive
          persistentVolumeClaim: {claimName: archive, readOnly: true}
