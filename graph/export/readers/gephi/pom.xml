<!-- Gephi's own importers, which the tests open GraphML and GEXF with. Hearsay never ships them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>hearsay</groupId>
  <artifactId>gephi-importers</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.gephi</groupId>
      <artifactId>gephi-toolkit</artifactId>
      <version>0.10.1</version>
      <exclusions>
        <!-- Only Gephi's exporters need it, and it is not on Maven Central. -->
        <exclusion>
          <groupId>net.java.dev</groupId>
          <artifactId>stax-utils</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
